import type { JsonValue } from "@factgate/path";

/** The deepest nesting that is read. */
export const MAX_DEPTH = 256;

/** Why a value is not sound. */
export const TOO_DEEP = `It has over ${MAX_DEPTH} levels, or a number that is too large.`;

/** How far down a table's header is looked for, in lines. */
export const MAX_TITLE_LINES = 50;

/** Whether a reader's result is JSON within the limit of depth. Infinity is not JSON. */
export function isSound(value: unknown, depth = 0): value is JsonValue {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object" || value === null) return value !== undefined;
  if (depth === MAX_DEPTH) return false;
  const children = Array.isArray(value) ? value : Object.values(value);
  return children.every((child) => isSound(child, depth + 1));
}
