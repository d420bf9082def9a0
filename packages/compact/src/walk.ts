import type { JsonObject, JsonValue } from "@factgate/path";
import { getOwn, isObject } from "@factgate/path/internal";
import { countCodePoints, firstCodePoints } from "./code-points.js";
import { belowItem, belowKey, type Exclusions, isExcluded } from "./exclusions.js";
import { maskText } from "./masks.js";
import type { Limits } from "./options.js";
import type { Place } from "./place.js";
import type { Reporter } from "./report.js";

/** What stays the same during one walk. */
export interface Walk {
  readonly limits: Limits;
  readonly mask: boolean;
  readonly dropsKey: (key: string) => boolean;
  readonly reporter: Reporter;
}

const isOwnKey = Object.prototype.hasOwnProperty;

/** The keys that say what a `value` beside them is, as in a list of headers or of AWS tags. */
const NAMING_KEYS = ["name", "key", "Name", "Key"];

/** Whether JSON has a form for this value. What has none is left out without a report. */
export function isData(value: unknown): boolean {
  return value !== undefined && typeof value !== "function" && typeof value !== "symbol";
}

/** A filtered, masked and cut copy of a value for which {@link isData} holds. */
export function copy(
  walk: Walk,
  value: unknown,
  place: Place,
  exclusions: Exclusions,
  depth: number,
): JsonValue {
  if (typeof value === "string") return copyText(walk, value, place);
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (typeof value === "boolean") return value;
  if (typeof value === "bigint") return copyText(walk, String(value), place);
  if (Array.isArray(value)) return copyList(walk, value, place, exclusions, depth);
  if (value instanceof Date) return copy(walk, value.toJSON(), place, exclusions, depth);
  return isObject(value) ? copyObject(walk, value, place, exclusions, depth) : null;
}

function copyText({ limits, mask, reporter }: Walk, original: string, place: Place): string {
  const text = mask ? maskText(original) : original;
  if (text !== original) reporter.masked(place.path);
  if (text.length <= limits.maxStringLength) return text;

  const size = countCodePoints(text);
  if (size <= limits.maxStringLength) return text;
  reporter.truncated(place.path, "max_string_length", size);
  return `${firstCodePoints(text, limits.maxStringLength - 1)}…`;
}

function copyList(
  walk: Walk,
  list: readonly unknown[],
  place: Place,
  exclusions: Exclusions,
  depth: number,
): JsonValue {
  const isTooDeep = depth > walk.limits.maxDepth;
  const room = isTooDeep ? 0 : walk.limits.maxListItems;
  const result: JsonValue[] = [];
  let size = 0;
  for (let index = 0; index < list.length; index++) {
    const item = list[index];
    if (!isData(item)) continue;
    const below = belowItem(exclusions, index, list.length);
    if (isExcluded(below)) walk.reporter.dropped(place.item().path);
    else if (size++ < room) result.push(copy(walk, item, place.item(), below, depth + 1));
  }

  walk.reporter.copied(Math.min(size, room));
  if (isTooDeep) walk.reporter.truncated(place.path, "max_depth", size);
  else if (size > room) walk.reporter.truncated(place.path, "max_list_items", size);
  return isTooDeep ? "[list]" : result;
}

function copyObject(
  walk: Walk,
  object: Record<string, unknown>,
  place: Place,
  exclusions: Exclusions,
  depth: number,
): JsonValue {
  const isTooDeep = depth > walk.limits.maxDepth;
  const room = isTooDeep ? 0 : walk.limits.maxObjectItems;
  const result: JsonObject = {};
  let size = 0;
  let position = 0;
  // In this loop, and with this test rather than `Object.hasOwn`, V8 reads without a look-up.
  for (const key in object) {
    if (!isOwnKey.call(object, key)) continue;
    const value = object[key];
    if (!isData(value)) continue;
    const child = place.key(key, position++);
    const below = belowKey(exclusions, key);
    if (child.isDropped || isExcluded(below) || isSensitiveValue(walk, object, key)) {
      walk.reporter.dropped(child.path);
    } else if (size++ < room) {
      // `__proto__` is always dropped, so this is a plain assignment.
      result[key] = copy(walk, value, child, below, depth + 1);
    }
  }

  walk.reporter.copied(Math.min(size, room));
  if (isTooDeep) walk.reporter.truncated(place.path, "max_depth", size);
  else if (size > room) walk.reporter.truncated(place.path, "max_object_items", size);
  return isTooDeep ? "[object]" : result;
}

function isSensitiveValue(walk: Walk, object: Record<string, unknown>, key: string): boolean {
  if (key !== "value" && key !== "Value") return false;
  return NAMING_KEYS.some((namingKey) => {
    const name = getOwn(object, namingKey);
    return typeof name === "string" && walk.dropsKey(name);
  });
}
