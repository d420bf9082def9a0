// A changed text as pieces of its original, so that a note of it holds little but its handles.
import type { JsonValue } from "@factgate/path";

const AROUND_HANDLE = /(\[[a-z\d_]{1,200}~[a-z\d]{6}\])/;
const MIN_COPIED_LENGTH = 24;
/** How far ahead a piece is looked for. No hidden value is likely to be longer. */
const MAX_SKIP = 16 * 1024;

/** Each piece is a text, or the start and end of a stretch of the original. */
export function editsOf(original: string, changed: string): JsonValue[] {
  let from = 0;
  return changed.split(AROUND_HANDLE).map((piece) => {
    if (piece.length < MIN_COPIED_LENGTH) return piece;
    const skipped = original.slice(from, from + MAX_SKIP + piece.length).indexOf(piece);
    if (skipped === -1) return piece;
    from += skipped + piece.length;
    return [from - piece.length, from];
  });
}

export function applyEdits(original: string, edits: readonly JsonValue[]): string {
  const textOf = (piece: JsonValue) =>
    Array.isArray(piece) ? original.slice(Number(piece[0]), Number(piece[1])) : piece;
  return edits.map(textOf).join("");
}
