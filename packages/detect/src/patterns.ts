// Every repetition in a mask's pattern is bounded or can start only once in a run, which keeps
// masking linear. An open one is written `x{5}x*`, since V8 spends stack on each turn of `x{5,}`.
// The margin in `unescaped.ts` depends on how far a pattern can reach.

/** A pattern that matches where any of these does. */
export const oneOf = (flags: string, ...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), flags);

/** The source of a group that matches any of these words, which blanks separate. */
export const anyWord = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

/** The matches of a global pattern. `matchAll` copies its pattern, which costs more than a short text does. */
export function matchesOf(pattern: RegExp, text: string, from = 0): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = from;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The match of a sticky pattern at an offset, or the next one of a global pattern. */
export function matchFrom(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** Up to `length` characters that end at an offset. */
export const textBefore = (text: string, offset: number, length: number): string =>
  text.slice(Math.max(0, offset - length), offset);
