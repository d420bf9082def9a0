import type { Range } from "../span.js";

/** A piece of text that is, or may be, JSON. Space, commas and colons lie between tokens. */
export interface Token extends Range {
  /** A `key` is a string before a colon. A `word` is all that has no quotes: a number, or prose. */
  readonly kind: "key" | "string" | "word" | "{" | "}" | "[" | "]";
}

const TOKEN_START = /[^\s,:]/g;
const WORD_END = /["{}[\],:\r\n]|$/g;
const NOT_SPACE = /\S|$/g;
export const ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
const UNICODE_ESCAPE = /\\u[\da-fA-F]{4}/;
const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;

function search(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

/** The first token at or after `from`. Valid JSON is read exactly, and no text is refused. */
export function nextToken(text: string, from: number): Token | undefined {
  const next = text[from] === "," || text[from] === ":" ? from + 1 : from;
  const start = text[next] === '"' ? next : search(TOKEN_START, text, next);
  const first = text[start];
  if (first === undefined) return undefined;
  if (first === "{" || first === "}" || first === "[" || first === "]") {
    return { kind: first, start, end: start + 1 };
  }
  return first === '"' ? readString(text, start) : readWord(text, start);
}

function readString(text: string, start: number): Token {
  const close = nextQuote(text, start + 1);
  const end = Math.min(close + 1, text.length);
  const next = characterAfter(text, end);
  if (next === ":") return { kind: "key", start, end };
  if (next === undefined || ",]}".includes(next)) return { kind: "string", start, end };
  // A stray quote, as in `5" disk {"a":1}`, must not take the one that opens a key.
  const opensKey = characterAfter(text, nextQuote(text, end) + 1) === ":";
  return { kind: "string", start, end: opensKey ? endBeforeBrace(text, start, close) : end };
}

function endBeforeBrace(text: string, start: number, close: number): number {
  const body = text.slice(start, close).trimEnd();
  return body.endsWith("{") ? start + body.length - 1 : close;
}

function readWord(text: string, start: number): Token {
  const word = text.slice(start, search(WORD_END, text, start));
  const hasEscapedQuote = word.endsWith("\\") && text[start + word.length] === '"';
  if (hasEscapedQuote || UNICODE_ESCAPE.test(word)) {
    // This is the inside of a string whose opening quote is lost.
    return { kind: "string", start, end: endBeforeBrace(text, start, nextQuote(text, start)) };
  }
  return { kind: "word", start, end: start + word.trimEnd().length };
}

/** Where the next quote that is not escaped stands, or the text's length. */
function nextQuote(text: string, from: number): number {
  for (let at = text.indexOf('"', from); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

function characterAfter(text: string, from: number): string | undefined {
  const next = text[from];
  return next === ":" || next === "," ? next : text[search(NOT_SPACE, text, from)];
}

/** What stands between the quotes of a string or key. Either quote may be missing. */
export function insideQuotes(text: string, token: Range): Range {
  const start = text[token.start] === '"' ? token.start + 1 : token.start;
  return { start, end: Math.min(nextQuote(text, start), token.end) };
}

/** Undoes JSON's escapes. A backslash that starts none stays. */
export function decodeEscapes(written: string): string {
  if (!written.includes("\\")) return written;
  return written.replace(ESCAPE, (sequence) => JSON.parse(`"${sequence}"`));
}

/** The number that a text spells, or the text if it spells none or one that would be rounded. */
export function numberOrText(written: string): number | string {
  const isExact = JSON_NUMBER.test(written) && Math.abs(Number(written)) <= Number.MAX_SAFE_INTEGER;
  return isExact ? Number(written) : written;
}
