import type { Fields } from "@factgate/detect/internal";
import { isObject } from "@factgate/path/internal";

/** Every value that the samples hold at one path. */
export type Seen = readonly unknown[];

export function fieldsIn(seen: Seen): Fields {
  const fields = new Map<string, unknown[]>();
  for (const object of seen.filter(isObject)) {
    for (const [key, value] of Object.entries(object)) {
      if (value === undefined) continue;
      const values = fields.get(key) ?? [];
      values.push(value);
      fields.set(key, values);
    }
  }
  return fields;
}

/** The items of those values that are lists. */
export function itemsIn(seen: Seen): Seen {
  return seen.filter(Array.isArray).flat();
}
