import type { Range } from "./range.js";

/** What a conversation shows in place of a value, such as `[email~k3x9q2]`. */
export const HANDLE = /\[[a-z\d_]{1,200}~[a-z\d]{6}\]/;

const MAX_HANDLE_LENGTH = 209;
const AT_START = new RegExp(`^${HANDLE.source}`);

/** Puts handles in place of what a text must not show. With `masks`, that is what the masks find too. */
export type ConcealText = (text: string, masks: boolean) => string;

/** The handle that a cut at this offset would split, if there is one. */
export function handleAround(text: string, at: number): Range | undefined {
  const before = text.slice(Math.max(0, at - MAX_HANDLE_LENGTH), at);
  const open = before.lastIndexOf("[");
  if (open === -1) return undefined;
  const start = at - before.length + open;
  const end =
    start + (AT_START.exec(text.slice(start, start + MAX_HANDLE_LENGTH))?.[0].length ?? 0);
  return end > at ? { start, end } : undefined;
}
