import type { JsonValue } from "@factgate/path";
import {
  compareInstants,
  compareNumbers,
  type Instant,
  instantOf,
  isNumeric,
  type Numeric,
} from "@factgate/path/internal";
import { isBlank, type NumberReading, type Spelled } from "./read-numbers.js";

/** What a value is ordered by. One without an order, such as `null`, has none. */
export type SortValue =
  | { readonly kind: "number"; readonly number: Numeric }
  | { readonly kind: "time"; readonly instant: Instant }
  | { readonly kind: "text" | "boolean"; readonly text: string };

const RANKS = { number: 0, time: 1, text: 2, boolean: 3 };

/** For all values of one fact, since they decide together how each is read. */
export function sortValuesOf(
  all: readonly Spelled[],
  reading: NumberReading,
): (SortValue | undefined)[] {
  if (reading.kind === "numbers") {
    return reading.numbers.map((number) =>
      number === undefined ? undefined : { kind: "number", number },
    );
  }
  const instants = all.map(({ value }) =>
    typeof value === "string" ? instantOf(value) : undefined,
  );
  // Without offsets, times are in order as text, and so are a year or a month among them.
  const hasOffsets = instants.some((instant) => instant?.hasOffset);
  return all.map(({ value, column }, at) => {
    const instant = instants[at];
    if (instant && hasOffsets) return { kind: "time", instant };
    return (column || hasOffsets) && isBlank(value) ? undefined : byType(value);
  });
}

function byType(value: JsonValue | undefined): SortValue | undefined {
  if (value === undefined || typeof value === "object") return undefined;
  if (isNumeric(value)) return { kind: "number", number: value };
  return { kind: typeof value === "boolean" ? "boolean" : "text", text: String(value) };
}

/** Numbers, then times, text and booleans. What has no order is last either way. */
export function compareSortValues(
  one: SortValue | undefined,
  other: SortValue | undefined,
  isDescending: boolean,
): number {
  if (!one || !other) return Number(!one) - Number(!other);
  return isDescending ? ascending(other, one) : ascending(one, other);
}

function ascending(one: SortValue, other: SortValue): number {
  if (one.kind !== other.kind) return RANKS[one.kind] - RANKS[other.kind];
  if ("number" in one && "number" in other) return compareNumbers(one.number, other.number);
  if ("instant" in one && "instant" in other) return compareInstants(one.instant, other.instant);
  return "text" in one && "text" in other ? compareCodePoints(one.text, other.text) : 0;
}

/** `<` goes by UTF-16 unit, which puts an emoji before a full-width letter. */
export function compareCodePoints(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return (one.codePointAt(at) ?? -1) - (other.codePointAt(at) ?? -1);
}
