import { getOwn, isObject, stringifyExact } from "@factgate/path/internal";

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const PLAIN_VALUE = /^[!-~](?:[\t -~]*[!-~])?$/;
const ENCODED_VALUE = /^=\?base64\?.*\?=$/;

/** The headers in which the 2026 revision repeats the arguments that have an `x-mcp-header`. */
export function paramHeaders(schema: unknown, given: unknown): Record<string, string> {
  return Object.fromEntries(headersBelow(schema, given));
}

function* headersBelow(schema: unknown, given: unknown): Generator<[string, string]> {
  const properties = getOwn(schema, "properties");
  if (!isObject(properties)) return;
  for (const [key, property] of Object.entries(properties)) {
    const value = getOwn(given, key);
    const name = getOwn(property, "x-mcp-header");
    if (value === undefined || value === null) continue;
    if (typeof value === "object") yield* headersBelow(property, value);
    else if (typeof name === "string" && HEADER_NAME.test(name)) {
      yield [`Mcp-Param-${name}`, encoded(textOf(value))];
    }
  }
}

function textOf(value: unknown): string {
  const json = stringifyExact(value);
  return json.startsWith('"') ? String(value) : json;
}

function encoded(text: string): string {
  if (PLAIN_VALUE.test(text) && !ENCODED_VALUE.test(text)) return text;
  return `=?base64?${Buffer.from(text).toString("base64")}?=`;
}
