import { brandError } from "./brand-error.js";
import { withoutByteOrderMark } from "./byte-order-mark.js";
import { endOfString } from "./end-of-string.js";
import { isLongNumber, isOutOfRange, MIN_LONG_LENGTH } from "./numbers/spelling.js";

/**
 * Text that is not JSON. Unlike the engine's own error, it never quotes the text.
 *
 * @example
 * try {
 *   parseJson("{");
 * } catch (error) {
 *   if (error instanceof JsonError) console.log(error.code); // invalid_json
 * }
 */
export class JsonError extends Error {
  static {
    brandError(JsonError, "JsonError");
  }

  override readonly name = "JsonError";
  readonly code = "invalid_json";
}

/** Most long runs of digits are in a hash or a quoted id, and end in something else. */
const AFTER_NUMBER = /^(?:[eE][+-]?\d{1,3})?(?:[\s,\]}]|$)/;
const ENDS_IN_LONG_EXPONENT = /\d[eE][+-]?\d{3,}(?:[\s,\]}]|$)/;
const OPENS_STRUCTURE = /^\s*[[{]/;
const QUOTE_OR_NUMBER = /"|-?\d[\d.eE+-]*/g;

/**
 * `JSON.parse`, except that a number beyond 2^53, of over 17 significant digits or out of a float's
 * range is kept as a string, and that a byte-order mark is accepted. It throws a {@link JsonError}.
 *
 * @example
 * parseJson('{"id":9007199254740993}'); // { id: "9007199254740993" }
 */
export function parseJson(text: string): unknown {
  const json = withoutByteOrderMark(text);
  const value = parse(json);
  if (!mayLoseNumbers(json)) return value;
  // Lossless parsers recurse and assign `__proto__`, so the engine's parser is used twice instead.
  const quoted = quoteLongNumbers(json);
  return quoted.length === json.length ? value : parse(quoted);
}

/** If this is false, {@link parseJson} gives the same as `JSON.parse`. */
export function mayLoseNumbers(json: string): boolean {
  return hasLongNumber(json) || ENDS_IN_LONG_EXPONENT.test(json);
}

/** The value of a text that may be JSON, or `undefined`. */
export function jsonIn(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** Whether a text is JSON, of any type. */
export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The object or list that a value holds as JSON text, if it does. */
export function structureIn(value: unknown): object | undefined {
  const parsed =
    typeof value === "string" && OPENS_STRUCTURE.test(value) ? jsonIn(value) : undefined;
  return typeof parsed === "object" && parsed !== null ? parsed : undefined;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new JsonError(`This is not JSON${causeOf(json, error)}.`);
  }
}

function causeOf(json: string, { message }: SyntaxError): string {
  if (json.trim() === "") return ": it is empty";
  if (message.startsWith("Unexpected end")) return ": it ends too soon";
  const position = /JSON at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message)?.[1];
  if (position === undefined)
    return ": look for a trailing comma, a comment, a code fence, NaN or unquoted text";
  const lines = json.slice(0, Number(position)).split("\n");
  return `: see line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/** Any run of 16 digits crosses a multiple of 16, so most of the text is never looked at. */
function hasLongNumber(text: string): boolean {
  for (let at = 0; at < text.length; at += MIN_LONG_LENGTH) {
    if (!isDigitOrPointAt(text, at)) continue;
    let start = at;
    let end = at + 1;
    while (start > 0 && isDigitOrPointAt(text, start - 1)) start--;
    while (end < text.length && isDigitOrPointAt(text, end)) end++;
    const mayBeLong = end - start >= MIN_LONG_LENGTH && AFTER_NUMBER.test(text.slice(end, end + 6));
    if (mayBeLong && isLongNumber(text.slice(start, end))) return true;
    at = end - (end % MIN_LONG_LENGTH);
  }
  return false;
}

function isDigitOrPointAt(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code <= 0x39 && (code >= 0x30 || code === 0x2e);
}

/** Takes valid JSON only. */
function quoteLongNumbers(json: string): string {
  const tokens = new RegExp(QUOTE_OR_NUMBER);
  let result = "";
  let copied = 0;
  for (let match = tokens.exec(json); match; match = tokens.exec(json)) {
    const [token] = match;
    if (token === '"') {
      tokens.lastIndex = endOfString(json, match.index) ?? json.length;
    } else if (isLongNumber(token) || isOutOfRange(token)) {
      result += `${json.slice(copied, match.index)}"${token}"`;
      copied = tokens.lastIndex;
    }
  }
  return result + json.slice(copied);
}

/** A value as JSON text, or `undefined` if it has none: a cycle, a big integer, or nesting too deep. */
export function jsonTextOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}
