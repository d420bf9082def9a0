import type { Range } from "./span.js";

/** What a conversation shows in place of a value, such as `[email~k3x9q2]`. */
export const HANDLE = /\[[a-z\d_]{1,200}~[a-z\d]{6}\]/;

const MAX_HANDLE_LENGTH = 209;
const AT_START = new RegExp(`^${HANDLE.source}`);
const EVERY_HANDLE = new RegExp(HANDLE, "g");

/** All that looks like a handle, whether or not it is one. */
export function findHandleLooks(text: string): (Range & { readonly text: string })[] {
  if (!text.includes("~")) return [];
  return Array.from(text.matchAll(EVERY_HANDLE), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    text: found,
  }));
}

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
