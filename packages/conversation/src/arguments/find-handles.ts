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

const ID = /~([a-z\d]{6})/g;

/** A known handle counts without its brackets too. An unknown one only with them. */
export function findHandles(text: string, table: HandleTable): readonly WrittenHandle[] {
  if (!text.includes("~")) return [];
  const bracketed = findHandleLooks(text).map(({ start, end, text: printed }) => ({
    start,
    end,
    handle: table.printedAs(printed),
  }));
  const bare = Array.from(text.matchAll(ID)).flatMap(({ 0: found, 1: id = "", index }) => {
    const word = /[a-z\d_]*$/.exec(text.slice(Math.max(0, index - 40), index))?.[0] ?? "";
    const [handle] = Array.from(word).flatMap(
      (_, at) => table.printedAs(`[${word.slice(at)}~${id}]`) ?? [],
    );
    if (!handle) return [];
    return [{ start: index - handle.kind.length, end: index + found.length, handle }];
  });
  return withoutOverlaps([...bracketed, ...bare]);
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
