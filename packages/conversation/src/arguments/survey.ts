import { MAX_NESTING } from "@factgate/detect/internal";
import { asJson, isObject, pointerTo } from "@factgate/path/internal";
import type { ArgumentRule } from "@factgate/projection";
import type { Handle } from "../handles/handle.js";
import type { HandleTable } from "../handles/handle-table.js";
import { tooDeep } from "../json-copy.js";
import { findHandles } from "./find-handles.js";
import { atSingleValue, belowItem, belowKey, type Cursor, startCursor } from "./rule-cursor.js";

/** A handle in a call's arguments. */
export interface Use {
  readonly pointer: string;
  /** None if it is not this conversation's. */
  readonly handle: Handle | undefined;
  /** The rules that cover its place. */
  readonly rules: readonly ArgumentRule[];
  readonly isInKey: boolean;
}

export interface Survey {
  readonly uses: Use[];
  /** The outermost arguments that no rule covers. */
  readonly unlisted: string[];
}

interface Place {
  readonly pointer: string;
  readonly cursor: Cursor;
  readonly depth: number;
  readonly isInsideUnlisted: boolean;
}

/** Where a call has handles, and what its contract says of each place. */
export function surveyArguments(
  given: unknown,
  rules: readonly ArgumentRule[],
  table: HandleTable,
): Survey {
  const survey: Survey = { uses: [], unlisted: [] };

  function noteUses(text: string, { pointer, cursor }: Place, isInKey: boolean): void {
    for (const { handle } of findHandles(text, table)) {
      survey.uses.push({ pointer, handle, rules: cursor.active, isInKey });
    }
  }

  function visit(inner: unknown, outer: Place): void {
    if (outer.depth > MAX_NESTING) throw tooDeep();
    const value = asJson(inner);
    const cursor = Array.isArray(value) ? outer.cursor : atSingleValue(outer.cursor);
    const isUnlisted = !outer.isInsideUnlisted && isUncovered(value, cursor);
    if (isUnlisted) survey.unlisted.push(outer.pointer);
    const place = { ...outer, cursor, isInsideUnlisted: outer.isInsideUnlisted || isUnlisted };
    if (typeof value === "string") noteUses(value, place, false);
    else if (Array.isArray(value)) visitItems(value, place);
    else if (isObject(value)) visitKeys(value, place);
  }

  function visitItems(list: readonly unknown[], place: Place): void {
    for (const [index, item] of list.entries()) {
      visit(item, placeBelow(place, index, belowItem(place.cursor, index, list.length)));
    }
  }

  function visitKeys(object: object, place: Place): void {
    for (const [key, value] of Object.entries(object)) {
      const below = placeBelow(place, key, belowKey(place.cursor, key));
      noteUses(key, below, true);
      visit(value, below);
    }
  }

  visit(given, { pointer: "#", cursor: startCursor(rules), depth: 0, isInsideUnlisted: false });
  return survey;
}

function placeBelow(place: Place, key: string | number, cursor: Cursor): Place {
  return { ...place, pointer: pointerTo(place.pointer, key), cursor, depth: place.depth + 1 };
}

/** A strict schema makes a model write `null` for each argument that it leaves out. */
function isUncovered(value: unknown, { active, ahead }: Cursor): boolean {
  if (active.length > 0 || value === null || value === undefined) return false;
  return typeof value !== "object" || ahead.length === 0;
}
