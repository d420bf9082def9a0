import { countCodePoints } from "@factgate/detect/internal";
import type { JsonObject, JsonValue } from "@factgate/path";
import { isObject, setOwn } from "@factgate/path/internal";
import { type Keep, keptText } from "./keep.js";

/** A value that has a place in the result, where a short stub stands for it so far. */
interface Slot {
  readonly value: JsonValue;
  readonly put: (value: JsonValue) => void;
}

interface Budget {
  room: number;
  /** Set once something did not fit. Nothing deeper is let in after that. */
  isSpent: boolean;
}

const STUB_LENGTH = 24;

export const jsonLength = (value: JsonValue): number => JSON.stringify(value).length;

/**
 * As much of a value as fits `max` characters of JSON. It is filled a level at a time, and every
 * string of a level gets its start before any gets its rest, so one long text crowds out no sibling.
 */
export function fitTotalLength(value: JsonValue, max: number, keep: Keep): JsonValue {
  if (typeof value === "string") return fitText(value, max, keep);

  let result = stubOf(value);
  const budget: Budget = { room: max - jsonLength(result), isSpent: false };
  let level: Slot[] = [{ value, put: (filled) => (result = filled) }];
  while (level.length > 0) {
    for (const slot of level) growText(slot, budget, keep);
    level = budget.isSpent ? [] : level.flatMap((slot) => open(slot, budget));
  }
  return result;
}

function stubOf(value: JsonValue): JsonValue {
  if (typeof value === "string") return fitText(value, STUB_LENGTH, "first");
  if (Array.isArray(value)) return value.length === 0 ? [] : "[list]";
  if (isObject(value)) return Object.keys(value).length === 0 ? {} : "[object]";
  return value;
}

function fitText(text: string, max: number, keep: Keep): string {
  if (text.length < max && jsonLength(text) <= max) return text;
  const part = (count: number): string => keptText(text, count, keep);
  // Escapes make a character up to six long, so the longest part that fits is searched for.
  let [low, high] = [0, Math.min(max, countCodePoints(text))];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (jsonLength(part(middle)) <= max) low = middle;
    else high = middle - 1;
  }
  return part(low);
}

function growText({ value, put }: Slot, budget: Budget, keep: Keep): void {
  if (typeof value !== "string") return;
  const room = budget.room + jsonLength(stubOf(value));
  const text = fitText(value, room, keep);
  put(text);
  budget.room = room - jsonLength(text);
  budget.isSpent ||= text !== value;
}

/** Replaces the stub of a list or object by the stubs of its first entries, and gives their slots. */
function open({ value, put }: Slot, budget: Budget): Slot[] {
  if (typeof value !== "object" || value === null) return [];
  const isList = Array.isArray(value);
  const entries = Object.entries(value);
  const list: JsonValue[] = [];
  const object: JsonObject = {};
  const slots: Slot[] = [];
  // The stub's room comes back. Each entry then pays for the `,` or the closing bracket after it.
  let room = budget.room + jsonLength(stubOf(value)) - 1;

  for (const [index, [key, item]] of entries.entries()) {
    const stub = stubOf(item);
    const cost = (isList ? 0 : jsonLength(key) + 1) + jsonLength(stub) + 1;
    if (cost > room) break;
    room -= cost;
    const putItem: Slot["put"] = isList
      ? (filled) => (list[index] = filled)
      : (filled) => setOwn(object, key, filled);
    putItem(stub);
    slots.push({ value: item, put: putItem });
  }

  budget.isSpent ||= slots.length < entries.length;
  if (slots.length > 0) {
    put(isList ? list : object);
    budget.room = room;
  }
  return slots;
}
