import { isObject } from "@factgate/path/internal";

export type Json = Record<string, unknown>;

/** The objects in a list. Anything else has none. */
export function objectsIn(list: unknown): Json[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

export function objectAt(holder: Json | undefined, key: string): Json | undefined {
  const value = holder?.[key];
  return isObject(value) ? value : undefined;
}

export function textAt(holder: Json | undefined, key: string): string | undefined {
  const value = holder?.[key];
  return typeof value === "string" ? value : undefined;
}
