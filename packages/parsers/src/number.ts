import { isBlank } from "./lines.js";

/** No grouping, no other base and no leading zero: each of those has a second reading. */
const DECIMAL = /^[+-]?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d+)?$/;
const INTEGER = /^[+-]?\d+$/;
const HAS_EXPONENT = /[eE]/;
const NOT_ZERO = /^[+\-0.]*[1-9]/;

/** The number that a spelling surely means. An integer beyond 2^53 keeps its digits, as a string. */
export function numberOf(spelling: string): number | string | undefined {
  if (!DECIMAL.test(spelling)) return undefined;
  const value = Number(spelling);
  if (value === 0) return NOT_ZERO.test(spelling) ? undefined : 0;
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  if (INTEGER.test(spelling)) return spelling.replace("+", "");
  // Written out in full, a decimal this large would lose digits before its point.
  return HAS_EXPONENT.test(spelling) && Number.isFinite(value) ? value : undefined;
}

/** The number in a cell, or `null` for an empty one. */
export function readNumber(text: string): number | string | null | undefined {
  return isBlank(text) ? null : numberOf(text.trim());
}
