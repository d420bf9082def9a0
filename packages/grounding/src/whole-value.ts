// A whole token may still be a piece of a name, an address or a path.
import { isWholeToken } from "./tokens.js";

/** These scripts put no space between words, or before a particle. */
const UNSPACED = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar"]
  .map((script) => String.raw`\p{scx=${script}}`)
  .join("");
const LETTER = String.raw`(?:(?![${UNSPACED}\ufe00-\ufe0f])[\p{L}\p{M}\p{Nd}])`;

const sticky = (source: string): RegExp => new RegExp(source, "uy");

/** What joins a value to the text before its start, and after its end. */
interface Joints {
  readonly before: RegExp;
  readonly after: RegExp;
}

const IN_WORD: Joints = {
  before: sticky(`(?<=${LETTER}[-.+@]?)`),
  after: sticky(`[-.+@]?${LETTER}`),
};
/** `O'Brien` and `1'250`, but not `Ada's`. */
const AT_APOSTROPHE: Joints = {
  before: sticky(`(?<=${LETTER}')${LETTER}`),
  after: sticky(String.raw`(?<=\d)'\d|(?<=\p{L})'(?![sS](?!${LETTER}))${LETTER}`),
};
/** `./` and a URL's `//` add nothing to a path. */
const IN_PATH: Joints = {
  before: sticky(String.raw`(?<=[/\\])(?<!//|(?<!\.)\.[/\\])|(?<=[.~])[/\\]`),
  after: sticky(String.raw`[/\\](?:[\p{L}\p{N}_*~@$%]|\.+[\p{L}\p{N}_/\\])`),
};
const IN_ADDRESS: Joints = { before: sticky(`(?<=${LETTER}[&%])`), after: IN_WORD.after };
/** Python and SQL put a letter before some strings, as in `b'id'`. */
const AFTER_PREFIX = sticky(String.raw`(?<=\b[bruBRUNE]')`);

/** Whether a word or a number stands by itself in a layout. */
export function isWholeValue(layout: string, start: number, end: number): boolean {
  const isJoined = (joints: Joints) => joins(joints, layout, start, end);
  if (!isWholeToken(layout, start, end) || isJoined(IN_WORD)) return false;
  const isQuoted = layout[end] === "'" && matchesAt(AFTER_PREFIX, layout, start);
  return isQuoted || !isJoined(AT_APOSTROPHE);
}

/** Whether a value, which is not empty, stands by itself anywhere in a text with this layout. */
export function hasWholeValue(text: string, layout: string, value: string): boolean {
  // An id inside a URL is whole, so only a value that has a slash can be a piece of a path.
  const own = [
    ...(/[/\\]/.test(value) ? [IN_PATH] : []),
    ...(value.includes("@") ? [IN_ADDRESS] : []),
  ];
  let start = text.indexOf(value);
  while (start !== -1) {
    const end = start + value.length;
    const isJoined = own.some((joints) => joins(joints, layout, start, end));
    if (!isJoined && isWholeValue(layout, start, end)) return true;
    // Else a long run of one letter would be compared again at each of its places.
    do start++;
    while (start < text.length && startsInsideWord(layout, start));
    start = text.indexOf(value, start);
  }
  return false;
}

function startsInsideWord(layout: string, start: number): boolean {
  return layout[start - 1] === "_" || matchesAt(IN_WORD.before, layout, start);
}

function joins({ before, after }: Joints, layout: string, start: number, end: number): boolean {
  return matchesAt(before, layout, start) || matchesAt(after, layout, end);
}

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}
