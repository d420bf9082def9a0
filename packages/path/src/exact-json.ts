// JSON that only passes through keeps the digits of its numbers. In between, a long one is a marked string.
import { withoutByteOrderMark } from "./byte-order-mark.js";
import { endOfString } from "./end-of-string.js";

const MAY_HAVE_LONG_NUMBER = /[:,[]\s*-?[\d.]{16}/;
const QUOTE_OR_NUMBER = /"|-?\d[\d.eE+-]*/g;
const FIRST_NONCHARACTER = 0xfdd0;
const NONCHARACTERS = 32;
const MARK_LENGTH = 16;
/** Past what any reader of ours accepts, and well within the stack. */
const MAX_DEPTH = 600;

interface Mark {
  readonly text: string;
  /** In JSON: a marked number with its quotes, or a mark whose number has become a handle. */
  readonly inJson: RegExp;
  readonly whole: RegExp;
}

/** Drawn at the first long number, since some runtimes give no randomness while a module loads. */
let mark: Mark | undefined;

/** Throws a `SyntaxError`, which may quote the text. */
export function parseExact(text: string): unknown {
  const json = withoutByteOrderMark(text);
  const value: unknown = JSON.parse(json);
  if (!MAY_HAVE_LONG_NUMBER.test(json)) return value;
  const marked = markLongNumbers(json);
  return marked.length === json.length ? value : JSON.parse(marked);
}

export function stringifyExact(value: unknown): string {
  return unmarkJson(JSON.stringify(value));
}

/** For JSON that another library has written. */
export function unmarkJson(json: string): string {
  return mark && json.includes(mark.text) ? json.replace(mark.inJson, "$1") : json;
}

/** The value as `JSON.parse` would have given it. */
export function withNearestNumbers(value: unknown): unknown {
  return replaceMarked(value, Number, 0);
}

/** The value as `parseJson` would have given it, with long integers as plain text. */
export function withDigitsAsText(value: unknown): unknown {
  const read = (token: string) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? token : Number(token);
  return replaceMarked(value, read, 0);
}

/** Copies only what holds a marked number. */
function replaceMarked(value: unknown, read: (token: string) => unknown, depth: number): unknown {
  if (typeof value === "string") {
    const token = mark?.whole.exec(value)?.[1];
    return token === undefined ? value : read(token);
  }
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return value;
  const before = Object.values(value);
  const after = before.map((inner) => replaceMarked(inner, read, depth + 1));
  if (after.every((inner, at) => Object.is(inner, before[at]))) return value;
  if (Array.isArray(value)) return after;
  return Object.fromEntries(Object.keys(value).map((key, at) => [key, after[at]]));
}

function markLongNumbers(json: string): string {
  const tokens = new RegExp(QUOTE_OR_NUMBER);
  let [result, copied] = ["", 0];
  for (let match = tokens.exec(json); match; match = tokens.exec(json)) {
    const [token] = match;
    if (token === '"') tokens.lastIndex = endOfString(json, match.index) ?? json.length;
    else if (token.length >= 16 && String(Number(token)) !== token) {
      mark ??= drawMark();
      result += `${json.slice(copied, match.index)}"${mark.text}${token}"`;
      copied = tokens.lastIndex;
    }
  }
  return result + json.slice(copied);
}

/**
 * A mark is dropped on the way out, so data that held one could hide a value from every check.
 * These are 80 random bits, spelt in Unicode's noncharacters, which no data can know.
 */
function drawMark(): Mark {
  const bytes = Array.from(crypto.getRandomValues(new Uint8Array(MARK_LENGTH)));
  const codes = bytes.map((byte) => FIRST_NONCHARACTER + (byte % NONCHARACTERS));
  const text = String.fromCharCode(...codes);
  const marked = String.raw`${text}(-?\d[\d.eE+-]*)`;
  return {
    text,
    inJson: new RegExp(`"${marked}"|${text}`, "g"),
    whole: new RegExp(`^${marked}$`),
  };
}
