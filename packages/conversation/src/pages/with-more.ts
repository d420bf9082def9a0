import type { Cut } from "@factgate/projection/internal";
import type { View } from "../view.js";
import { printRef } from "./ref.js";

export const MAX_MORE = 10;

const MORE_NOTE = 'Give a ref to read_more for the rest, with from: "end" for its end.';
const TOO_MANY = "More was cut than is listed. Search for a row to get its own refs.";

/** A view that tells how to read what was cut. The outermost cuts come first. */
export function withMore(view: View, cuts: readonly Cut[], documentId: string): View {
  if (cuts.length === 0) return view;
  const listed = cuts.toSorted((one, other) => one.at.length - other.at.length).slice(0, MAX_MORE);
  const more = listed.map((cut) => ({
    ref: printRef(documentId, cut),
    label: cut.label,
    shown: cut.total - (cut.to - cut.from),
    total: cut.total,
  }));
  const notes = [...(view.notes ?? []), MORE_NOTE, ...(cuts.length > MAX_MORE ? [TOO_MANY] : [])];
  return { ...view, notes, more };
}
