import { MAX_NESTING } from "@factgate/detect/internal";
import { asJson, isObject } from "@factgate/path/internal";
import { ConversationError } from "./errors.js";

/** What to put in place of the parts of a value. What is left out stays as it is. */
export interface JsonChanges {
  /** Gives `undefined` to go on into the value. */
  readonly whole?: (value: unknown) => unknown;
  readonly text?: (text: string) => unknown;
  readonly key?: (key: string) => string;
}

/** A changed copy of a value, as JSON would have it. */
export function mapJson(given: unknown, changes: JsonChanges, depth = 0): unknown {
  // Facts may reach the limit on nesting below the rows that hold them.
  if (depth > 2 * MAX_NESTING) throw tooDeep();
  const value = asJson(given);
  const replacement = changes.whole?.(value);
  if (replacement !== undefined) return replacement;
  if (typeof value === "string") return changes.text ? changes.text(value) : value;
  if (Array.isArray(value)) return value.map((item) => mapJson(item, changes, depth + 1));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      changes.key?.(key) ?? key,
      mapJson(inner, changes, depth + 1),
    ]),
  );
}

/** Every string and number in a value, as text. */
export function textsIn(value: unknown): string[] {
  const texts: string[] = [];
  const collect = (inner: unknown): undefined => {
    if (typeof inner === "string" || typeof inner === "number") texts.push(String(inner));
  };
  mapJson(value, { whole: collect });
  return texts;
}

/** `JSON.stringify`, with a big integer as its digits. Its own errors can quote keys, so they are replaced. */
export function toJsonText(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    const withDigits = mapJson(value, {
      whole: (one) => (typeof one === "bigint" ? String(one) : undefined),
    });
    return JSON.stringify(withDigits);
  }
}

export function tooDeep(): ConversationError {
  return new ConversationError(
    "too_large",
    "A value is too large, holds itself, or is nested over 256 levels deep.",
  );
}
