import type { KnownTexts } from "@factgate/detect";
import type { JsonValue } from "@factgate/path";
import { textsIn } from "../json-copy.js";
import type { Hidden } from "./handle.js";

/** A text that is hidden wherever it turns up, because of a hidden value. */
export interface KnownText {
  readonly value: JsonValue;
  readonly owner: Hidden;
}

/** Shorter texts are too often something else. */
export const MIN_HIDDEN_LENGTH = 3;
export const MIN_MASKED_LENGTH = 8;

export function learnTexts(index: KnownTexts<KnownText>, owner: Hidden): void {
  for (const value of knownValuesOf(owner)) {
    const known = index.get(String(value));
    // What a contract hid must keep its terms, whoever shows it later.
    const replaces = known?.owner.madeBy === "pattern" && owner.madeBy !== "pattern";
    if (!known || replaces) index.set(String(value), { value, owner });
  }
}

export function forgetTexts(index: KnownTexts<KnownText>, owner: Hidden): void {
  for (const text of knownValuesOf(owner).map(String)) {
    if (index.get(text)?.owner === owner) index.delete(text);
  }
}

function knownValuesOf({ value, madeBy }: Hidden): (string | number)[] {
  if (typeof value === "object") {
    return textsIn(value).filter(({ length }) => length >= MIN_MASKED_LENGTH);
  }
  const least = madeBy === "field" ? MIN_HIDDEN_LENGTH : MIN_MASKED_LENGTH;
  const trimmed = String(value).trim();
  if (typeof value === "boolean" || trimmed.length < least) return [];
  // A database pads a column, and prose does not.
  return trimmed === String(value) ? [value] : [value, trimmed];
}
