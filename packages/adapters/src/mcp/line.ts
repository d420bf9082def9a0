import { parseJson } from "@factgate/path";

/** One member of a line, which may be no message at all. */
export interface Member {
  /** Its integers beyond 2^53 are marked texts, which {@link writeMessage} turns back. */
  readonly value: unknown;
  /** The same with those integers as plain digits, which suits data but would break a schema. */
  readonly data: unknown;
}

/** One message, or a batch, which the revision of March 2025 allows. */
export interface Line {
  readonly members: readonly Member[];
  readonly isBatch: boolean;
}

// Node 20 has no `JSON.rawJSON`. The mark is random, so that no text from outside can bear it.
const MARK = `integer-${Math.random().toString(36).slice(2)}:`;
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, "g");
const LONG_DIGITS = /\d{16}/;

/** `undefined` if the text is not JSON or is an empty batch. */
export function readLine(text: string): Line | undefined {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return undefined;
  }
  const values = [parsed].flat();
  if (values.length === 0) return undefined;
  const exact = LONG_DIGITS.test(text) ? [parseJson(text)].flat() : values;
  if (exact !== values) markLongIntegers(values, exact);
  const members = values.map((value, index) => ({ value, data: exact[index] }));
  return { members, isBatch: Array.isArray(parsed) };
}

/** Throws if the message is nested too deeply or is too long for a string. */
export function writeMessage(message: unknown): string {
  return JSON.stringify(message).replace(MARKED, "$1");
}

/** A value as a peer reads it that keeps all numbers as doubles. */
export function rounded(value: unknown): unknown {
  const isMarked = typeof value === "string" && value.startsWith(MARK);
  return isMarked ? Number(value.slice(MARK.length)) : value;
}

function markLongIntegers(values: unknown[], exactValues: unknown[]): void {
  const pairs: [object, unknown][] = [[values, exactValues]];
  for (const [parent, exactParent] of pairs) {
    for (const [key, value] of Object.entries(parent)) {
      const exact = Reflect.get(Object(exactParent), key);
      if (typeof value === "object" && value !== null) pairs.push([value, exact]);
      else if (value !== exact) Reflect.set(parent, key, MARK + exact);
    }
  }
}
