// Facts that spell numbers count as numbers, for sorting and totals.
import type { JsonValue } from "@factgate/path";
import type { Numeric } from "@factgate/path/internal";
import { areSeveral, type Column, columnOf, textsAmong } from "./cells/column.js";

/** Longer numbers are no amounts, and adding them would take quadratic time. */
export const MAX_SUMMED_LENGTH = 1000;

/** Such as `9%` or `5 kg`. It is not read, but its order as text would mislead. */
const WITH_UNIT = /^[+-]?\d[\d.,]* ?[%°\p{L}]{1,5}$/u;

/** A fact's value, and its column if it is a table's cell. */
export interface Spelled {
  readonly value: JsonValue | undefined;
  readonly column?: Column | undefined;
}

/** Only `numbers` has them all. `mixed` is mostly numbers, and `doubtful` has no one convention. */
export type NumberReading =
  | { kind: "numbers"; numbers: (Numeric | undefined)[]; hasSeveralCurrencies: boolean }
  | { kind: "mixed" | "doubtful" | "other" };

export function isBlank(value: JsonValue | undefined): boolean {
  return value === undefined || value === null || (typeof value === "string" && !value.trim());
}

/** The number of each value, or `undefined` for a blank one. */
export function readNumbers(all: readonly Spelled[]): NumberReading {
  const loose = textsAmong(all.map(({ value, column }) => (column ? undefined : value)));
  // A program that writes `"1.250"` means a decimal point.
  const looseColumn = columnOf(
    () => loose,
    () => loose.every((text) => !text.includes(",")),
  );
  const numbers: (Numeric | undefined)[] = [];
  const currencies: (string | undefined)[] = [];
  let balance = 0;
  let isWhole = true;
  for (const { value, column = looseColumn } of all) {
    const amount = typeof value === "string" ? column.read(value) : undefined;
    const number = typeof value === "number" ? value : amount?.number;
    numbers.push(number);
    currencies.push(amount?.currency);
    if (isBlank(value)) continue;
    const hasUnit = number === undefined && typeof value === "string" && WITH_UNIT.test(value);
    balance += number !== undefined || hasUnit ? 1 : -1;
    isWhole &&= number !== undefined;
  }
  if (isWhole) return { kind: "numbers", numbers, hasSeveralCurrencies: areSeveral(currencies) };
  if (all.some(({ column = looseColumn }) => column.doubt())) return { kind: "doubtful" };
  return { kind: balance >= 0 ? "mixed" : "other" };
}
