import type { JsonValue } from "@factgate/path";
import { getOwn, isObject } from "@factgate/path/internal";

/** Looks a scalar, or each one in a list, up in a `render` table. */
export function renderValue(value: JsonValue, table: Readonly<Record<string, string>>): JsonValue {
  if (Array.isArray(value)) return value.map((item) => renderValue(item, table));
  if (isObject(value)) return value;
  const text = getOwn(table, value === null ? "none" : String(value));
  return typeof text === "string" ? text : value;
}
