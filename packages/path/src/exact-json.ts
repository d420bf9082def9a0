// JSON that only passes through keeps the digits of its numbers. In between, a long one is a marked string.
import { withoutByteOrderMark } from "./byte-order-mark.js";
import { endOfString } from "./end-of-string.js";

const MAY_HAVE_LONG_NUMBER = /[:,[]\s*-?[\d.]{16}/;
const QUOTE_OR_NUMBER = /"|-?\d[\d.eE+-]*/g;
/** Noncharacters, which are for a program's own use. */
const MARK = "\ufdd0\ufdef";
const MARKED = new RegExp(`"${MARK}(-?\\d[\\d.eE+-]*)"|${MARK}`, "g");

/** Throws a `SyntaxError`, which may quote the text. */
export function parseExact(text: string): unknown {
  const json = withoutByteOrderMark(text);
  const value: unknown = JSON.parse(json);
  if (!MAY_HAVE_LONG_NUMBER.test(json)) return value;
  const marked = markLongNumbers(json);
  return marked.length === json.length ? value : JSON.parse(marked);
}

export function stringifyExact(value: unknown): string {
  const json = JSON.stringify(value);
  return json.includes(MARK) ? json.replace(MARKED, "$1") : json;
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
