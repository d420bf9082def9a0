import { getOwn } from "@factgate/path/internal";

/** The list at a key, or an empty one if anything else is there. */
export function listAt(value: unknown, key: string): unknown[] {
  const list = getOwn(value, key);
  return Array.isArray(list) ? list : [];
}
