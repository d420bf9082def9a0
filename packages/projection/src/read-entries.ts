import { type JsonValue, type Path, readAll, readPath } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import type { Entry, FieldEntry, ListEntry } from "./entry.js";
import {
  type CurrencyFinder,
  currenciesInReply,
  currencyAmong,
  currencyIn,
} from "./stated-currency.js";

/** Which form of the facts is read: raw or rendered, as shown or before any cut. */
export interface EntryReader {
  readonly factOf: (entry: FieldEntry, siblings: readonly Entry[]) => JsonValue | undefined;
  /** With a key, only that fact of each row is needed. */
  readonly rowsOf: (entry: ListEntry, key?: string) => readonly Entry[][];
}

/** A value in a fact, with what is needed to show it. */
export interface Reached {
  readonly value: JsonValue;
  readonly entry: FieldEntry;
  readonly siblings: readonly Entry[];
  /** As the nearest object or row around it states it. Several if the items of its list differ. */
  readonly currencies: readonly (string | undefined)[];
}

/** Each value at a path, with a list's items one by one. Rows that all lack it give nothing. */
export function reachEntries(
  entries: readonly Entry[],
  path: Path,
  reader: EntryReader,
): Reached[] | undefined {
  return reach(entries, path, reader, currenciesInReply());
}

function reach(
  entries: readonly Entry[],
  path: Path,
  reader: EntryReader,
  inReply: CurrencyFinder,
  outerCurrency?: string,
): Reached[] | undefined {
  const [step, next, ...inner] = path;
  const entry = entries.find(({ plan }) => step?.kind === "key" && plan.key === step.key);
  const ownCurrency = currencyAmong(entries);
  if (entry?.kind === "field") {
    const fact = reader.factOf(entry, entries);
    // What is read from a fact is JSON too.
    const found = readPath(fact, path.slice(1)) as JsonValue | undefined;
    if (found === undefined) return undefined;
    const stated = currenciesIn(fact, path.slice(1));
    const nearest = ownCurrency ? [ownCurrency] : inReply(entry, path.slice(1));
    const currencies = nearest.length > 0 ? nearest : [outerCurrency];
    return (Array.isArray(found) ? found : [found]).map((value, at) => ({
      value,
      entry,
      siblings: entries,
      currencies: stated[at] ? [stated[at]] : currencies,
    }));
  }
  if (!entry || inner[0]?.kind !== "key") return undefined;
  const rows =
    next?.kind === "index" ? [entry.rows.at(next.index) ?? []] : reader.rowsOf(entry, inner[0].key);
  const reached = rows
    .map((row) => reach(row, inner, reader, inReply, ownCurrency ?? outerCurrency))
    .filter((one) => one !== undefined);
  return rows.length > 0 && reached.length === 0 ? undefined : reached.flat();
}

/** For each value at a path inside a fact, the currency beside it. */
function currenciesIn(fact: unknown, path: Path): (string | undefined)[] {
  const last = path.at(-1);
  if (last?.kind !== "key") return [];
  const holders = readAll(fact, path.slice(0, -1)).filter(isObject);
  return holders.filter((holder) => Object.hasOwn(holder, last.key)).map(currencyIn);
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
  return readPath(factOf(entry, entries, reader, key), path.slice(1));
}

function factOf(
  entry: Entry,
  siblings: readonly Entry[],
  reader: EntryReader,
  key?: string,
): unknown {
  if (entry.kind === "field") return reader.factOf(entry, siblings);
  return reader.rowsOf(entry, key).map((row) => objectOf(row, reader, key));
}

function objectOf(entries: readonly Entry[], reader: EntryReader, key?: string): object {
  const needed = entries.filter(({ plan }) => key === undefined || plan.key === key);
  return Object.fromEntries(
    needed.map((entry) => [entry.plan.key, factOf(entry, entries, reader)]),
  );
}
