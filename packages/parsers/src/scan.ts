// Loops rather than patterns, since a pattern with a repeated group overflows the stack on long text.
import { endOfString } from "@factgate/path/internal";

/** A part of a text, without the character at `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** What a sticky pattern matches at a position. */
export function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

const SPACE = /\s*/y;

/** The first position from `at` that is not white space. */
export function skipSpace(text: string, at: number): number {
  return at + (matchAt(SPACE, text, at)?.length ?? 0);
}

/** Which characters nest, and which start a string in which nothing does. */
export interface Brackets {
  readonly open: string;
  readonly close: string;
  readonly quotes: string;
}

/** The position after the bracket that closes the one at `start`, unless it is cut off. */
export function endOfBrackets(text: string, start: number, kind: Brackets): number | undefined {
  let depth = 0;
  let at: number | undefined = start;
  while (at !== undefined && at < text.length) {
    const character = text.charAt(at);
    if (kind.open.includes(character)) depth++;
    else if (kind.close.includes(character) && --depth === 0) return at + 1;
    at = kind.quotes.includes(character) ? endOfString(text, at) : at + 1;
  }
  return undefined;
}
