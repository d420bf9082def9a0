import { matchesOf, oneOf } from "../patterns.js";
import type { Range } from "../span.js";
import type { Shape } from "./shape.js";

/** Stands for what is already hidden. No value holds it, and no hint is read across it. */
export const HIDDEN = "\x1a";
/** An escaped line break or tab, which ends a word but not a quoted value. */
const ESCAPED_BREAK = "\v";
/** A percent-encoded space, which separates digits but does not end a credential. */
const ENCODED_SPACE = "\xa0";
/** Other percent-encoded punctuation, which ends a word but not a credential. */
const ENCODED_MARK = "·";

/** A text in which some stretches are replaced by one character each. */
export interface Reading {
  readonly text: string;
  /** Where a span of this text lies in the one that it was made from. */
  readonly locate: (span: Shape) => Shape;
}

const SPELLING = oneOf(
  "g",
  // This spells out `HANDLE`, which is slower as an alternative of its own.
  /\[(?:email|phone|card|rrn|ssn|iban|secret|[a-z\d_]{1,200}~[a-z\d]{6})\]/,
  /\\(?:[nrt]|u[\da-fA-F]{4})/,
  /%(?:0[9ADad]|2[\dA-Fa-f]|[357][B-Fb-f]|3[Aa]|40)/,
  /[\xa0\u2007-\u2015\u202f\u2212\u3000\uff08-\uff1d\uff20]/,
);

/** A text as the masks read it: escapes undone, digits and separators plain, masks and handles hidden. */
export function readPlainly(text: string): Reading {
  const ranges = matchesOf(SPELLING, text).map(({ 0: match, index }) => ({
    start: index,
    end: index + match.length,
  }));
  return replaceRanges(text, ranges, ({ start, end }) => plainCharacter(text.slice(start, end)));
}

/** A text with these ranges, which are in order, hidden. */
export function hide(text: string, ranges: readonly Range[]): Reading {
  return replaceRanges(text, ranges, () => HIDDEN);
}

function plainCharacter(spelling: string): string {
  if (spelling.startsWith("[")) return HIDDEN;
  if (spelling.startsWith("\\u")) return plainForm(characterOf(spelling.slice(2)));
  if (spelling.startsWith("\\")) return ESCAPED_BREAK;
  if (!spelling.startsWith("%")) return plainForm(spelling);
  const character = characterOf(spelling.slice(1));
  if (character === " ") return ENCODED_SPACE;
  return "@+-_.()=:/?".includes(character) ? character : ENCODED_MARK;
}

const characterOf = (hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));

function plainForm(character: string): string {
  if (/[\u2010-\u2015\u2212]/.test(character)) return "-";
  if (/[\u2007-\u200f]/.test(character)) return " ";
  return character.normalize("NFKC").charAt(0);
}

function replaceRanges(
  text: string,
  ranges: readonly Range[],
  characterFor: (range: Range) => string,
): Reading {
  if (ranges.length === 0) return { text, locate: (span) => span };
  const offsets: number[] = [];
  let result = "";
  let end = 0;
  for (const range of ranges) {
    result += text.slice(end, range.start) + characterFor(range);
    offsets.push(result.length);
    end = range.end;
  }
  const original = (offset: number): number => {
    const last = countUpTo(offsets, offset) - 1;
    return last < 0 ? offset : (ranges[last]?.end ?? 0) + offset - (offsets[last] ?? 0);
  };
  return {
    text: result + text.slice(end),
    locate: (span) => ({ start: original(span.start), end: original(span.end), kind: span.kind }),
  };
}

function countUpTo(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
