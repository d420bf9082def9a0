// A tool's next page starts after all the rows that it sent. Whoever saw only some would skip the rest.
import { snakeCase } from "@factgate/detect/internal";
import type { JsonObject, JsonValue } from "@factgate/path";
import { getOwn, isObject, setOwn } from "@factgate/path/internal";
import type { Entry, FieldEntry } from "./entry.js";
import type { Extraction } from "./extraction.js";

/** How a cursor's name ends, in snake case. A bare `after` is as often a commit or a date. */
const CURSOR_NAMES = [
  "cursors?",
  "^next",
  "next_(?:page|token|offset|marker)",
  "next_(?:page_|records_)?(?:link|url|uri)",
  "(?:page|paging|pagination|continuation)_token",
  "(?:starting|search|cursors)_after",
  "continuation|scroll_id|last_evaluated_key",
];
const CURSOR = new RegExp(`(?:^|_)(?:${CURSOR_NAMES.join("|")})$`);

/** What a view shows of what was taken. A cursor that is left out is noted. */
export function withoutCursors(taken: Extraction): Extraction {
  if (!taken.findings.hasCuts) return taken;
  const note = () => taken.findings.noted("cursor");
  return { ...taken, entries: entriesWithout(taken.entries, note) };
}

/** For lists that a budget has cut, when only their labels are left. */
export function itemsWithoutCursors<Item extends { label: string; value: JsonValue }>(
  items: readonly Item[],
  note: () => void,
): Item[] {
  return items.flatMap((item) => {
    const value = valueWithout([item.label], item.value, note);
    return value === undefined ? [] : [{ ...item, value }];
  });
}

function entriesWithout(entries: readonly Entry[], note: () => void): Entry[] {
  const hasCutList = entries.some(isCut);
  return entries.flatMap((entry): Entry[] => {
    if (entry.kind === "list") {
      return [{ ...entry, rows: entry.rows.map((row) => entriesWithout(row, note)) }];
    }
    const value = hasCutList ? valueWithout(namesOf(entry), entry.value, note) : entry.value;
    if (value === undefined) return [];
    return [value === entry.value ? entry : { ...entry, value }];
  });
}

function namesOf({ plan }: FieldEntry): string[] {
  return [plan.key, plan.written, plan.written.split(".").at(-1) ?? ""];
}

function isCut(entry: Entry): boolean {
  if (entry.kind === "list") return entry.rows.length < entry.total;
  return holdsCutList(entry.value, entry.found);
}

function holdsCutList(value: unknown, found: unknown): boolean {
  if (Array.isArray(value)) return Array.isArray(found) && value.length < found.length;
  if (!isObject(value)) return false;
  return Object.keys(value).some((key) => holdsCutList(value[key], getOwn(found, key)));
}

function valueWithout(
  names: readonly string[],
  value: JsonValue,
  note: () => void,
): JsonValue | undefined {
  if (mayPoint(value) && names.some(isCursorName)) {
    note();
    return undefined;
  }
  if (!isObject(value)) return value;
  const kept: JsonObject = {};
  for (const [key, inner] of Object.entries(value)) {
    const rest = valueWithout([key], inner, note);
    if (rest !== undefined) setOwn(kept, key, rest);
  }
  return kept;
}

function isCursorName(name: string): boolean {
  return CURSOR.test(snakeCase(name).replace(/\W+/g, "_"));
}

/** `null` says that there is no further page, and a sentence is no cursor. */
function mayPoint(value: JsonValue): boolean {
  if (typeof value === "string") return /^\S+$/.test(value);
  return typeof value === "number" || isObject(value);
}
