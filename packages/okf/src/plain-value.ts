import type { Place } from "./issue.js";

export const MAX_DEPTH = 128;
export const TOO_DEEP = `The front matter is nested over ${MAX_DEPTH} levels deep. Flatten it.`;

/** A `Date` or a `Set` is none: it would pass for a mapping without keys. */
export function isMapping(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** Whether anything lies deeper than the limit, as it does in a value that contains itself. */
export function isTooDeep(value: unknown, depth = 0): boolean {
  if (value === null) return false;
  if (depth > MAX_DEPTH) return true;
  if (typeof value !== "object") return false;
  return Object.values(value).some((child) => isTooDeep(child, depth + 1));
}

/** The value at a place, if there is one. */
export function valueAt(root: unknown, place: Place): unknown {
  return place.reduce(childOf, root);
}

function childOf(parent: unknown, step: PropertyKey): unknown {
  if (Array.isArray(parent)) return typeof step === "number" ? parent[step] : undefined;
  return isMapping(parent) && Object.hasOwn(parent, step) ? parent[String(step)] : undefined;
}

/** A copy in which each number is what `replace` gives for it. */
export function mapNumbers(
  value: unknown,
  replace: (number: number, place: Place) => unknown,
  place: Place = [],
): unknown {
  const copy = (child: unknown, step: PropertyKey) => mapNumbers(child, replace, [...place, step]);
  if (typeof value === "number") return replace(value, place);
  if (Array.isArray(value)) return value.map(copy);
  if (!isMapping(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, copy(child, key)]));
}
