import { matchesOf } from "../../patterns.js";
import type { Range } from "../../span.js";

/** A text that was made from another. */
export interface Rewriting {
  readonly text: string;
  /** Where a stretch of it that is not empty lies in the other. */
  readonly locate: (range: Range) => Range;
}

type Replacer = (match: string) => string;

/** A text with each match of a global pattern replaced. */
export function rewrite(source: string, pattern: RegExp, by: Replacer): Rewriting {
  const text = source.replace(pattern, by);
  let places: ReturnType<typeof placesOf> | undefined;
  return {
    text,
    locate({ start, end }) {
      if (text === source) return { start, end };
      places ??= placesOf(source, text.length, pattern, by);
      return { start: places.starts[start] ?? 0, end: places.ends[end - 1] ?? source.length };
    },
  };
}

/** Where each character of the result starts and ends in the source. */
function placesOf(source: string, length: number, pattern: RegExp, by: Replacer) {
  const [starts, ends] = [new Uint32Array(length), new Uint32Array(length)];
  let [next, at] = [0, 0];
  const add = (start: number, end: number): void => {
    starts[next] = start;
    ends[next++] = end;
  };
  for (const { 0: match, index } of matchesOf(pattern, source)) {
    for (; at < index; at++) add(at, at + 1);
    at += match.length;
    for (let count = by(match).length; count > 0; count--) add(index, at);
  }
  for (; at < source.length; at++) add(at, at + 1);
  return { starts, ends };
}
