import type { Keep } from "@factgate/compact";
import type { JsonObject, JsonValue } from "@factgate/path";
import { type Row, setOwn } from "@factgate/path/internal";
import type { Column } from "./cells/column.js";
import type { ListPlan } from "./plan.js";
import type { FieldPlan } from "./plan-field.js";
import type { Beside } from "./render.js";

/** One fact of the root or of a row. Its plan has its key and label. */
export type Entry = FieldEntry | ListEntry;

export interface FieldEntry {
  readonly kind: "field";
  readonly plan: FieldPlan;
  readonly value: JsonValue;
  /** For a list at the root that was cut, its length before. */
  readonly total: number | undefined;
  /** The reply's own value, from which `value` can be taken again without its limits. */
  readonly found: unknown;
  /** Otherwise `^` led to it, and other rows have it too. */
  readonly isOwn: boolean;
  /** Present if the value is a table's cell, or a list of them. */
  readonly column?: Column | undefined;
  /** Where in the reply it was looked for. */
  readonly row?: Row | undefined;
}

export interface ListEntry {
  readonly kind: "list";
  readonly plan: ListPlan;
  readonly rows: readonly Entry[][];
  /** How many rows there are without `max_items`. */
  readonly total: number;
  /** The rows that were cut too, which are copied only when asked for. With a key, only what that fact needs. */
  readonly allRows: (key?: string) => readonly Entry[][];
  /** Only the rows that were cut. */
  readonly cutRows: () => readonly Entry[][];
}

/** Raw values under their keys. */
export function factsOf(entries: readonly Entry[]): JsonObject {
  const facts: JsonObject = {};
  for (const entry of entries) {
    setOwn(facts, entry.plan.key, entry.kind === "field" ? entry.value : entry.rows.map(factsOf));
  }
  return facts;
}

/** Rendered values under their labels. */
export function displayOf(entries: readonly Entry[]): JsonObject {
  const display: JsonObject = {};
  for (const entry of entries) {
    const value =
      entry.kind === "field" ? renderedValue(entry, entries) : entry.rows.map(displayOf);
    setOwn(display, entry.plan.label, value);
  }
  return display;
}

/** `siblings` are the facts of the object that holds it. */
export function renderedValue({ plan, value }: FieldEntry, siblings: readonly Entry[]): JsonValue {
  return plan.render ? plan.render(value, besideIn(siblings)) : value;
}

export function besideIn(siblings: readonly Entry[]): Beside {
  return (key) => {
    const entry = siblings.find(({ plan }) => plan.key === key);
    return entry?.kind === "field" ? entry.value : undefined;
  };
}

/** Which part of a fact survives a cut. */
export function keepOf(entry: Entry): Keep {
  return entry.kind === "list" ? entry.plan.keep : (entry.plan.field.compact?.keep ?? "first");
}
