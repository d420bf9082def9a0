import { endOfString, jsonIn } from "@factgate/path/internal";
import { fencedBlocks, unfence } from "./fences.js";
import { type Brackets, endOfBrackets, matchAt, type Span, skipSpace } from "./scan.js";
import { Unreadable } from "./unreadable.js";

const JSON_BRACKETS: Brackets = { open: "[{", close: "]}", quotes: '"' };
const BARE_VALUE = /[^\s[{"]+/y;
/** How JSON starts, unlike `[see 1]` and `[2025-10-01]`. */
const OPENS_JSON =
  /\{\s*(?:["}]|$)|\[\s*(?:["[\]{]|$|(?:-?\d+(?:\.\d*)?(?:[eE][+-]?\d*)?|true|false|null)\s*(?:[,\]]|$))/y;
/** An object of Python's or JavaScript's. A list inside it is no document of its own. */
const OPENS_OTHER_OBJECT = /\{\s*(?:'|\/[/*]|[\w$]+\s*:)/y;
/** What follows a value inside a larger document, whose start may be missing. */
const CONTINUES_DOCUMENT = /\s*(?:[\]}]|,\s*(?:["[{]|\.\.\.|…|$))/y;
/** A failed parse costs as much as thousands of characters, so only these are tried. */
const MAY_BE_JSON = /^\s*(?:[[{"\d-]|true|false|null)/;

/** The whole text; else the first fenced block that is JSON; else the longest in the prose. */
export function readJson(text: string): unknown {
  for (const candidate of candidatesIn(text)) {
    const value = MAY_BE_JSON.test(candidate) ? jsonIn(candidate) : undefined;
    if (value !== undefined) return value;
  }
  return undefined;
}

function* candidatesIn(text: string): Generator<string> {
  yield text;
  yield* fencedBlocks(text);
  const span = longestStructure(text);
  const longest = span && text.slice(span.start, span.end);
  if (longest && !isMereMention(longest, text.slice(0, span.start))) yield longest;
}

/** `expected string[]` and `errors: []` are no list of nothing. On a line or in a tag of its own, `[]` is. */
function isMereMention(structure: string, before: string): boolean {
  return /^.\s*.$/s.test(structure) && !/[>\n]$/.test(before.slice(-200).replace(/[ \t]+$/, ""));
}

/**
 * The longest part of prose that is written as an object or list. It may be broken JSON: a shorter
 * part must not stand in for it then. Prose with a document that is cut off has none.
 */
export function longestStructure(text: string): Span | undefined {
  const brackets = /[[{]/g;
  let longest: Span = { start: 0, end: 0 };
  for (let match = brackets.exec(text); match; match = brackets.exec(text)) {
    const start = match.index;
    const isJson = matchAt(OPENS_JSON, text, start) !== undefined;
    if (!isJson && matchAt(OPENS_OTHER_OBJECT, text, start) === undefined) continue;
    const end = endOfBrackets(text, start, JSON_BRACKETS);
    if (end === undefined) return undefined;
    if (isJson && end - start > longest.end - longest.start) longest = { start, end };
    brackets.lastIndex = end;
  }
  const isPart = matchAt(CONTINUES_DOCUMENT, text, longest.end) !== undefined;
  return longest.end === 0 || isPart ? undefined : longest;
}

/** The JSON values that follow one another, each on one line or several. */
export function readJsonLines(reply: string): unknown[] {
  const text = unfence(reply, ["jsonl", "ndjson", "jsonlines", "json"]);
  const values: unknown[] = [];
  let start = skipSpace(text, 0);
  while (start < text.length) {
    const end = endOfValue(text, start);
    const value = end === undefined ? undefined : jsonIn(text.slice(start, end));
    if (end === undefined || value === undefined) {
      throw new Unreadable(`Value ${values.length + 1} is cut off, or is no JSON.`);
    }
    values.push(value);
    start = skipSpace(text, end);
  }
  return values;
}

function endOfValue(text: string, start: number): number | undefined {
  const bare = matchAt(BARE_VALUE, text, start);
  if (bare !== undefined) return start + bare.length;
  return text[start] === '"' ? endOfString(text, start) : endOfBrackets(text, start, JSON_BRACKETS);
}
