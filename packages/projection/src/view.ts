import type { Keep } from "@factgate/compact";
import type { JsonObject, JsonValue } from "@factgate/path";
import { caveatNotes, driftNotes, maskNotes } from "./notes.js";
import type { AnyProjection } from "./project.js";

/** What a model is shown of a reply. A key is present only if it has something to say. */
export type ModelView = {
  summary?: string;
  display?: JsonObject;
  /** What was cut, masked or not understood, so that a model does not take a part for the whole. */
  notes?: string[];
  /** The tool's own error, filtered and masked. */
  error?: string;
};

/** A view before it is written, from which a budget can still take rows and facts. */
export interface Layout {
  readonly summary: string | null;
  readonly items: readonly LayoutItem[];
  /** All but those on the length of a list, which change with the budget. */
  readonly notes: readonly string[];
}

export interface LayoutItem {
  readonly label: string;
  readonly value: JsonValue;
  /** For a list, how many rows it had before any cut. */
  readonly total: number | undefined;
  readonly keep?: Keep;
}

const KEPT_PART: Record<Keep, string> = { first: "", last: ", the last", ends: ", from both ends" };

/**
 * The summary, the display and notes. It holds no raw fact and no report path.
 *
 * @example
 * forModel(project(defineContract({ include: ["id"] }), { id: 7 })); // { display: { id: 7 } }
 */
export function forModel(projection: AnyProjection): ModelView {
  return viewOf(layoutOf(projection));
}

export function layoutOf({ facts, display, summary, drift, caveats }: AnyProjection): Layout {
  const items = Object.entries(display).map(([label, value]): LayoutItem => {
    if (!Array.isArray(value)) return { label, value, total: undefined };
    const cut = caveats?.find((caveat) => caveat.label === label);
    return { label, value, total: cut?.total ?? value.length, keep: cut?.keep };
  });
  const cutNotes = caveatNotes(caveats?.filter(({ label }) => label === undefined));
  return {
    summary,
    items,
    notes: [...new Set([...driftNotes(drift), ...cutNotes, ...maskNotes(facts._compact)])],
  };
}

export function viewOf({ summary, items, notes }: Layout): ModelView {
  const allNotes = [...items.flatMap(rowNotes), ...notes];
  const view: ModelView = {};
  if (summary) view.summary = summary;
  if (items.length > 0) {
    view.display = Object.fromEntries(items.map(({ label, value }) => [label, value]));
  }
  if (allNotes.length > 0) view.notes = allNotes;
  return view;
}

function rowNotes({ label, value, total = 0, keep = "first" }: LayoutItem): string[] {
  const isCut = Array.isArray(value) && value.length < total;
  return isCut ? [`${label}: ${value.length} of ${total} rows${KEPT_PART[keep]}`] : [];
}
