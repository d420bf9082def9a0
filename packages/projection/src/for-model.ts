import type { Cut, LimitName } from "@factgate/compact";
import { reportPath } from "@factgate/compact/internal";
import type { JsonObject, JsonValue } from "@factgate/path";
import type { AnyProjection } from "./project.js";

/** What a model is shown of a projection. A key is present only if it has something to say. */
export type ModelView = {
  summary?: string;
  display?: JsonObject;
  /** What was cut, so that a model does not take a part for the whole. */
  notes?: string[];
};

/** A projection's display, with what is known to be missing from it. */
export interface Shown {
  readonly summary: string | null;
  readonly entries: readonly ShownEntry[];
  /** Cuts that belong to no one entry. */
  readonly notes: readonly string[];
}

export interface ShownEntry {
  readonly label: string;
  readonly value: JsonValue;
  /** For a list, how many rows it had before any cut. */
  readonly size: number | undefined;
}

/** A report's paths hold keys from the reply, so cuts inside a value are told without their place. */
const CUT_NOTES: Record<LimitName, string> = {
  max_items: "Some lists show only their first rows.",
  max_list_items: "Some lists show only their first items.",
  max_object_items: "Some objects show only their first keys.",
  max_string_length: "Some text is cut short, and ends in …",
  max_depth: "Deeply nested values are shown as [object] or [list].",
  max_total_length: "Some values are shown only in part.",
};

/** The summary, the display and notes on cuts. It holds no raw fact and no report path. */
export function forModel(projection: AnyProjection): ModelView {
  return viewOf(shownOf(projection));
}

export function shownOf({ facts, display, summary }: AnyProjection): Shown {
  const cuts = new Set(facts._compact?.truncated);
  // A projection does not say which label belongs to which key, but both keep the same order.
  // Only a name such as "2024" moves. Then lists of one length cannot be paired, and get no count.
  const keepsOrder = !Object.keys({ ...facts, ...display }).some((name) => /^\d+$/.test(name));
  const lists = Object.entries(facts).flatMap(([key, value]) =>
    Array.isArray(value) ? [{ key, length: value.length }] : [],
  );
  const entries = Object.entries(display).map(([label, value]): ShownEntry => {
    if (!Array.isArray(value)) return { label, value, size: undefined };
    const index = lists.findIndex(({ length }) => length === value.length);
    const isOnly = index === lists.findLastIndex(({ length }) => length === value.length);
    const [list] = index !== -1 && (keepsOrder || isOnly) ? lists.splice(index, 1) : [];
    const cut = list && [...cuts].find((one) => cutsRowsOf(list.key, one));
    if (cut) cuts.delete(cut);
    return { label, value, size: cut?.size ?? value.length };
  });

  const notes = new Set([...cuts].map(({ limit }) => CUT_NOTES[limit]));
  if (facts._compact?.more && facts._compact.truncated) notes.add("More may have been cut.");
  return { summary, entries, notes: [...notes] };
}

export function viewOf({ summary, entries, notes }: Shown): ModelView {
  const allNotes = [...entries.flatMap(rowNotes), ...notes];
  const view: ModelView = {};
  if (summary) view.summary = summary;
  if (entries.length > 0) {
    view.display = Object.fromEntries(entries.map(({ label, value }) => [label, value]));
  }
  if (allNotes.length > 0) view.notes = allNotes;
  return view;
}

function cutsRowsOf(key: string, { path, limit }: Cut): boolean {
  const cutsRows = limit === "max_items" || limit === "max_list_items";
  return cutsRows && path === reportPath([{ kind: "key", key }]);
}

function rowNotes({ label, value, size = 0 }: ShownEntry): string[] {
  const isCut = Array.isArray(value) && value.length < size;
  return isCut ? [`${label}: ${value.length} of ${size} rows`] : [];
}
