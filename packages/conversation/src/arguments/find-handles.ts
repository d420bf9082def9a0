import { replaceSpans } from "@factgate/detect";
import { findHandleLooks, withoutOverlaps } from "@factgate/detect/internal";
import type { Handle } from "../handles/handle.js";
import type { HandleTable } from "../handles/handle-table.js";

/** Where a model wrote a handle. One that this conversation does not know has none. */
export interface WrittenHandle {
  readonly start: number;
  readonly end: number;
  readonly handle: Handle | undefined;
}

const BARE = /~(?<=(\w{1,40})~)([a-z\d]+)/gi;
const IN_BRACKETS = /\[([\w ]{1,48})~([\w ]{4,16})\]/g;
const NEAR_ID = /^[a-z\d]{4,9}$/i;

const kindsByTable = new WeakMap<HandleTable, { changes: number; kinds: Set<string> }>();

/**
 * A known handle counts without its brackets too. A miscopied one is unknown, so that it is never
 * written over the value that it stood for.
 */
export function findHandles(text: string, table: HandleTable): readonly WrittenHandle[] {
  if (!text.includes("~")) return [];
  const exact = findHandleLooks(text).map(({ start, end, text: printed }) => ({
    start,
    end,
    handle: table.printedAs(printed),
  }));
  const miscopied = Array.from(text.matchAll(IN_BRACKETS)).flatMap((match) => {
    const { 0: found, 1: kind = "", 2: id = "", index } = match;
    if (table.printedAs(found)) return [];
    const isNear = isNearHandle(kind.replaceAll(" ", ""), id.replaceAll(" ", ""), table);
    return isNear ? [{ start: index, end: index + found.length, handle: undefined }] : [];
  });
  const bare = Array.from(text.matchAll(BARE)).flatMap((match) => bareAt(match, text, table) ?? []);
  return withoutOverlaps([...exact, ...miscopied, ...bare]);
}

function bareAt(
  { 0: found, 1: word = "", 2: id = "", index }: RegExpExecArray,
  text: string,
  table: HandleTable,
): WrittenHandle | undefined {
  const known = knownAtEndOf(word.toLowerCase(), id.slice(0, 6).toLowerCase(), table);
  const start = index - (known?.kind ?? word).length;
  const end = index + found.length;
  const hasBracket = text[start - 1] === "[" || text[end] === "]";
  if (known) {
    const isExact = !hasBracket && text.slice(start, end) === `${known.kind}~${known.id}`;
    return { start, end, handle: isExact ? known : undefined };
  }
  return hasBracket && isNearHandle(word, id, table)
    ? { start, end, handle: undefined }
    : undefined;
}

/** A word may run into the kind, as in `to_email~k3x9q2`. */
function knownAtEndOf(word: string, id: string, table: HandleTable): Handle | undefined {
  for (let start = 0; start < word.length; start += 1) {
    const handle = table.printedAs(`[${word.slice(start)}~${id}]`);
    if (handle) return handle;
  }
  return undefined;
}

/** Only a kind that this conversation has shown makes a text more than a chance likeness. */
function isNearHandle(kind: string, id: string, table: HandleTable): boolean {
  return NEAR_ID.test(id) && kindsIn(table).has(kind.toLowerCase());
}

function kindsIn(table: HandleTable): ReadonlySet<string> {
  const kept = kindsByTable.get(table);
  if (kept?.changes === table.changes) return kept.kinds;
  const kinds = new Set(table.all().map(({ kind }) => kind));
  kindsByTable.set(table, { changes: table.changes, kinds });
  return kinds;
}

export function replaceHandles(
  text: string,
  found: readonly WrittenHandle[],
  textOf: (handle: Handle) => string,
): string {
  return replaceSpans(text, found, ({ start, end, handle }) =>
    handle ? textOf(handle) : text.slice(start, end),
  );
}
