// JSON that only passes through keeps the digits of its numbers. In between, a long one is a marked string.
import { withoutByteOrderMark } from "./byte-order-mark.js";
import { endOfString } from "./end-of-string.js";

const MAY_HAVE_LONG_NUMBER = /[:,[]\s*-?[\d.]{16}/;
const QUOTE_OR_NUMBER = /"|-?\d[\d.eE+-]*/g;
/** Noncharacters, which are for a program's own use. */
const MARK = "\ufdd0\ufdef";
const MARKED = new RegExp(`"${MARK}(-?\\d[\\d.eE+-]*)"|${MARK}`, "g");
const WHOLLY_MARKED = new RegExp(`^${MARK}(-?\\d[\\d.eE+-]*)$`);
/** Past what any reader of ours accepts, and well within the stack. */
const MAX_DEPTH = 600;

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
  return json.includes(MARK) ? json.replace(MARKED, "$1") : json;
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
    const token = WHOLLY_MARKED.exec(value)?.[1];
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
      result += `${json.slice(copied, match.index)}"${MARK}${token}"`;
      copied = tokens.lastIndex;
    }
  }
  return result + json.slice(copied);
}
