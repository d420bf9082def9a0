const COMMA = 0x2c;

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

/** An ASCII letter, a digit or `_`. */
function isWordCode(code: number): boolean {
  const lower = code | 0x20;
  return (lower >= 0x61 && lower <= 0x7a) || isDigit(code) || code === 0x5f;
}

/** `-`, `.`, `+` or `@`. */
function isJoiner(code: number): boolean {
  return code === 0x2d || code === 0x2e || code === 0x2b || code === 0x40;
}

/** Whether the text runs on from the character at `edge`, to the left (-1) or the right (1). */
function runsOn(text: string, edge: number, direction: -1 | 1): boolean {
  const next = text.charCodeAt(edge + direction);
  if (isWordCode(next)) return true;
  const beyond = text.charCodeAt(edge + 2 * direction);
  if (isJoiner(next)) return isWordCode(beyond);
  return next === COMMA && isDigit(beyond) && isDigit(text.charCodeAt(edge));
}

/**
 * Whether `text.slice(start, end)` stands by itself: at neither end does it run on into an ASCII
 * letter, digit or `_`, directly or across one `-`, `.`, `+` or `@`, nor across a comma between digits.
 */
export function isWholeToken(text: string, start: number, end: number): boolean {
  return !runsOn(text, start, -1) && !runsOn(text, end - 1, 1);
}

/** Whether a token, which is not empty, stands whole anywhere in a text. */
export function hasToken(text: string, token: string): boolean {
  let start = text.indexOf(token);
  while (start !== -1) {
    if (isWholeToken(text, start, start + token.length)) return true;
    // Else a long run of one letter would be compared again at each of its places.
    do start++;
    while (start < text.length && runsOn(text, start, -1));
    start = text.indexOf(token, start);
  }
  return false;
}

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x9e3779b1);

/** Twenty bits, which bounds the size of an index. A collision costs only a comparison. */
const termOf = (hash: number): number => mix(hash, hash >>> 15) >>> 12;

/**
 * Calls `visit` with a hash of each word, such as `ORD-12`, and of each character and pair of
 * characters beyond ASCII. A text has all the terms of every whole token in it.
 */
export function forEachTerm(text: string, visit: (term: number) => void): void {
  let word: number | undefined;
  let previous = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const joins = word !== undefined && isJoiner(code) && isWordCode(text.charCodeAt(at + 1));
    if (joins || isWordCode(code)) {
      word = mix(word ?? 1, code);
    } else if (word !== undefined) {
      visit(termOf(word));
      word = undefined;
    }
    if (code > 0x7f) visit(termOf(mix(0, code)));
    if (code > 0x7f && previous > 0x7f) visit(termOf(mix(mix(0, previous), code)));
    previous = code;
  }
  if (word !== undefined) visit(termOf(word));
}
