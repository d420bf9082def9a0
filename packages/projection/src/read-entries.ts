import { type Path, readPath } from "@factgate/path";
import type { Entry, FieldEntry, ListEntry } from "./entry.js";

/** Which form of the facts is read: raw or rendered, as shown or before any cut. */
export interface EntryReader {
  readonly factOf: (entry: FieldEntry) => unknown;
  /** With a key, only that fact of each row is needed. */
  readonly rowsOf: (entry: ListEntry, key?: string) => readonly Entry[][];
}

/** `readPath` on the facts, which builds only those that the path leads through. */
export function readEntries(entries: readonly Entry[], path: Path, reader: EntryReader): unknown {
  const [step, next, ...inner] = path;
  if (step === undefined) return objectOf(entries, reader);
  const entry = entries.find(({ plan }) => step.kind === "key" && plan.key === step.key);
  if (entry === undefined) return undefined;
  if (entry.kind === "list" && next?.kind === "index") {
    const row = entry.rows.at(next.index);
    return row && readEntries(row, inner, reader);
  }
  const key = inner[0]?.kind === "key" ? inner[0].key : undefined;
  return readPath(factOf(entry, reader, key), path.slice(1));
}

function factOf(entry: Entry, reader: EntryReader, key?: string): unknown {
  if (entry.kind === "field") return reader.factOf(entry);
  return reader.rowsOf(entry, key).map((row) => objectOf(row, reader, key));
}

function objectOf(entries: readonly Entry[], reader: EntryReader, key?: string): object {
  const needed = entries.filter(({ plan }) => key === undefined || plan.key === key);
  return Object.fromEntries(needed.map((entry) => [entry.plan.key, factOf(entry, reader)]));
}
