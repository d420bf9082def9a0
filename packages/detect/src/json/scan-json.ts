import type { Range } from "../span.js";
import { decodeEscapes, insideQuotes, nextToken, type Token } from "./tokens.js";

/** A value, and where it stands in the text. */
export interface JsonSpan {
  /** `text` is the whole, prose too. `deep` is a list or object that is nested too deep to be read. */
  readonly kind: "text" | "object" | "list" | "string" | "word" | "deep";
  /** The key before the value, with its escapes undone. */
  readonly key: string | undefined;
  /** Where the key starts, or else the value. */
  readonly entryStart: number;
  readonly start: number;
  end: number;
  /** Whether the text ended before a list's or an object's closing bracket. */
  isCutOff: boolean;
  readonly entries: JsonSpan[];
}

/** How deep any walk goes, so that none overflows the stack. */
export const MAX_NESTING = 256;
/** Bounds the memory that one text can take. */
const MAX_VALUES = 500_000;
const PART_SIZE = 5000;
/** An object of no more members keeps them while it is open, since one may say what another is. */
const MAX_SIBLINGS = 1000;
const MAX_SIBLING_LENGTH = 1 << 20;
const LITERAL = /^(?:[-\d]|true|false|null)/;

/**
 * Finds the JSON in a text, in linear time: whole, cut short, in lines or amid prose. Every
 * occurrence of a repeated key is given. Whatever lies past the result's `end` was not read.
 *
 * With `onPart`, a text of any size is read to its end: that is given the tree whenever it is large,
 * and the finished parts are then dropped from it.
 */
export function scanJson(text: string, onPart?: (root: JsonSpan) => void): JsonSpan {
  const root = spanOf(text, "text", { start: 0, end: text.length });
  const open: JsonSpan[] = [];
  let token = nextToken(text, 0);
  for (let count = 0; token && count < MAX_VALUES; count++) {
    if (onPart && count === PART_SIZE) {
      onPart(root);
      // What stays is given again, so the next part waits until it is large beside that.
      count = -dropFinished([root, ...open]);
    }
    if (token.kind === "}" || token.kind === "]") {
      close(open, token);
      token = nextToken(text, token.end);
      continue;
    }
    const parent = open.at(-1) ?? root;
    const span = readEntry(text, token, parent, open.length);
    parent.entries.push(span);
    if (span.kind === "object" || span.kind === "list") open.push(span);
    token = nextToken(text, span.end);
  }
  for (const span of [root, ...open]) span.end = token?.start ?? text.length;
  for (const span of open) span.isCutOff = true;
  return root;
}

/** Gives the length of the text whose entries stay. */
function dropFinished(open: readonly JsonSpan[]): number {
  let length = 0;
  for (const [depth, span] of open.entries()) {
    const inner = open[depth + 1];
    const keepsAll =
      (span.kind === "object" || (span.kind === "list" && !inner)) &&
      span.entries.length <= MAX_SIBLINGS;
    // The first item of a list may be the header of the others.
    const kept = span.entries.filter(
      (entry, index) =>
        entry === inner ||
        ((keepsAll || index === 0) && entry.end - entry.start < MAX_SIBLING_LENGTH),
    );
    span.entries.splice(0, Infinity, ...kept);
    length += kept.reduce((sum, { start, end }) => sum + end - start, 0);
  }
  return length;
}

/** A key that no value follows is only a string. */
function readEntry(text: string, token: Token, parent: JsonSpan, depth: number): JsonSpan {
  const value = token.kind === "key" ? nextToken(text, token.end) : undefined;
  if (value && isValueOfKey(text, value, parent)) return readValue(text, value, token, depth);
  return readValue(text, token, undefined, depth);
}

/** Outside an object, `"email": is required` is prose. */
function isValueOfKey(text: string, token: Token, parent: JsonSpan): boolean {
  if (token.kind === "}" || token.kind === "]") return false;
  if (parent.kind === "object") return true;
  if (token.kind === "word") return LITERAL.test(text.slice(token.start, token.end));
  return token.kind !== "key";
}

function close(open: JsonSpan[], token: Token): void {
  const span = open.at(-1);
  if (span?.kind !== (token.kind === "}" ? "object" : "list")) return;
  span.end = token.end;
  open.pop();
}

function readValue(text: string, token: Token, key: Token | undefined, depth: number): JsonSpan {
  if (token.kind !== "{" && token.kind !== "[") {
    return spanOf(text, token.kind === "word" ? "word" : "string", token, key);
  }
  if (depth < MAX_NESTING) return spanOf(text, token.kind === "{" ? "object" : "list", token, key);
  return spanOf(text, "deep", { start: token.start, end: endOfBrackets(text, token) }, key);
}

function endOfBrackets(text: string, first: Token): number {
  let depth = 0;
  for (let token: Token | undefined = first; token; token = nextToken(text, token.end)) {
    if (token.kind === "{" || token.kind === "[") depth++;
    if ((token.kind === "}" || token.kind === "]") && --depth === 0) return token.end;
  }
  return text.length;
}

function spanOf(
  text: string,
  kind: JsonSpan["kind"],
  { start, end }: Range,
  key?: Token,
): JsonSpan {
  const entryStart = key?.start ?? start;
  const name = key && stringAt(text, key);
  return { kind, key: name, entryStart, start, end, isCutOff: false, entries: [] };
}

/** The value of a string in the text, with its escapes undone. */
export function stringAt(text: string, range: Range): string {
  const { start, end } = insideQuotes(text, range);
  return decodeEscapes(text.slice(start, end));
}
