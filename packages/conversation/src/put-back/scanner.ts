import type { Range } from "@factgate/detect";
import type { Escape } from "./escapes.js";

/** Reads a text once, and then tells how to write a value at any place in it. */
export type Scanner = (text: string) => (place: Range) => Escape;

export interface Token extends Range {
  readonly text: string;
}

export function tokensOf(text: string, pattern: RegExp): Token[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    text: found,
  }));
}

/** The one of these ranges, which are in order, that holds a place. */
export function around<One extends Range>(ranges: readonly One[], place: Range): One | undefined {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ranges[middle]?.end ?? 0) <= place.start) low = middle + 1;
    else high = middle;
  }
  const range = ranges[low];
  return range && range.start <= place.start ? range : undefined;
}

/** Whether a backslash would take the first character of a value for an escape. */
export function followsBackslash(text: string, { start }: Range): boolean {
  let first = start;
  while (text[first - 1] === "\\") first -= 1;
  return (start - first) % 2 === 1;
}
