import { dependsOnSiblings, holdsJson, sensitivityBeside } from "@factgate/detect/internal";
import type { JsonObject, JsonValue } from "@factgate/path";
import { asJson, getOwn, isObject, structureIn } from "@factgate/path/internal";
import { dropEntries } from "./drop-entries.js";
import { type Keep, splitRoom } from "./keep.js";
import type { Limits } from "./options.js";
import type { Place } from "./place.js";
import type { Reporter } from "./report.js";

/** What stays the same during one walk. */
interface Walk {
  readonly masks: boolean;
  readonly dropsKey: (key: string) => boolean;
  readonly reporter: Reporter;
  readonly limits: Limits;
  readonly keep: Keep;
}

/** What stands for a value past the limit on depth. No limit on length cuts these. */
export const TOO_DEEP = { list: "[list]", object: "[object]" } as const;

const isOwnKey = Object.prototype.hasOwnProperty;

/** Whether JSON has a form for this value. What has none is left out without a report. */
export function isData(value: unknown): boolean {
  return value !== undefined && typeof value !== "function" && typeof value !== "symbol";
}

/** Whether a value goes. One that stands in place of a list of excluded items is taken for an item. */
export function isRemoved(value: unknown, place: Place): boolean {
  if (place.isDropped) return true;
  if (!place.excludesItems || typeof value === "object") return false;
  return typeof value !== "string" || structureIn(value) === undefined;
}

/** A filtered copy with whole texts, of a value that has been through `asJson` and {@link isData}. */
export function copy(walk: Walk, value: unknown, place: Place, depth: number): JsonValue {
  if (typeof value === "string") return copyText(walk, value, place);
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (typeof value === "boolean") return value;
  if (typeof value === "bigint") return copyText(walk, String(value), place);
  if (Array.isArray(value)) return copyList(walk, value, place, depth);
  return isObject(value) ? copyObject(walk, value, place, depth) : null;
}

function copyText(walk: Walk, text: string, place: Place): string {
  // A mark may be longer than the value that it stands for, but not four times as long.
  const mayBeCut = text.length * (walk.masks ? 4 : 1) > walk.limits.maxStringLength;
  const filtered = holdsJson(text, place.hasExclusions) ? dropEntries(text, place, walk) : text;
  if (mayBeCut) walk.reporter.mayTruncate(place.path, "max_string_length");
  return filtered;
}

function copyList(walk: Walk, list: readonly unknown[], place: Place, depth: number): JsonValue {
  const isTooDeep = depth > walk.limits.maxDepth;
  const room = isTooDeep ? 0 : walk.limits.maxListItems;
  const { head, tail } = splitRoom(room, walk.keep);
  const tailStart = tail === 0 ? Infinity : countItems(list, place) - tail;
  const result: JsonValue[] = [];
  let size = 0;
  for (let index = 0; index < list.length; index++) {
    const item = asJson(list[index]);
    if (!isData(item)) continue;
    const child = place.item(index, list.length);
    if (isRemoved(item, child)) walk.reporter.dropped(child.path);
    else if (size++ < head || size > tailStart) result.push(copy(walk, item, child, depth + 1));
  }

  walk.reporter.copied(Math.min(size, room));
  if (isTooDeep) walk.reporter.truncated(place.path, "max_depth", size);
  else if (size > room) walk.reporter.truncated(place.path, "max_list_items", size);
  return isTooDeep ? TOO_DEEP.list : result;
}

function countItems(list: readonly unknown[], place: Place): number {
  const stays = (item: unknown, index: number) =>
    isData(item) && !isRemoved(item, place.item(index, list.length));
  return list.map(asJson).filter(stays).length;
}

function copyObject(
  walk: Walk,
  object: Record<string, unknown>,
  place: Place,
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
    const value = asJson(object[key]);
    if (!isData(value)) continue;
    const child = place.key(key, position++);
    if (isRemoved(value, child) || (dependsOnSiblings(key) && goesBeside(walk, key, object))) {
      walk.reporter.dropped(child.path);
    } else if (size++ < room) {
      // `__proto__` is always dropped, so this is a plain assignment.
      result[key] = copy(walk, value, child, depth + 1);
    }
  }

  walk.reporter.copied(Math.min(size, room));
  if (isTooDeep) walk.reporter.truncated(place.path, "max_depth", size);
  else if (size > room) walk.reporter.truncated(place.path, "max_object_items", size);
  return isTooDeep ? TOO_DEEP.object : result;
}

function goesBeside(walk: Walk, key: string, object: Record<string, unknown>): boolean {
  const sibling = (name: string): unknown => asJson(getOwn(object, name));
  return sensitivityBeside(key, sibling, walk.dropsKey) !== undefined;
}
