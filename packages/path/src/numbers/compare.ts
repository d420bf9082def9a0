import { compareInstants, instantOf } from "./instant.js";
import { digitsOf, isNumeric, type Numeric } from "./spelling.js";

/**
 * A function that is negative for a value below the bound, positive for one above it, and `NaN` if
 * they have no order. Two times are compared by their instant if both have an offset.
 */
export function compareWith(bound: number | string): (value: unknown) => number {
  const isNumber = isNumeric(bound);
  const limit = typeof bound === "string" ? instantOf(bound) : undefined;
  return (value) => {
    if (isNumber && isNumeric(value)) return compareNumbers(value, bound);
    if (typeof value !== "string" || typeof bound !== "string") return NaN;
    const instant = limit?.hasOffset ? instantOf(value) : undefined;
    return limit && instant?.hasOffset ? compareInstants(instant, limit) : order(value, bound);
  };
}

/** Exact, for numbers and plain numbers of any length. */
export function compareNumbers(one: Numeric, other: Numeric): number {
  if (one === other) return 0;
  // Rounding keeps order, so the digits, which are slow to read, only have to settle a tie.
  const rounded = order(Number(one), Number(other));
  if (rounded !== 0) return rounded;
  const [left, right] = [digitsOf(one), digitsOf(other)];
  if (left.sign !== right.sign) return left.sign - right.sign;
  const bySize = left.exponent - right.exponent || order(left.digits, right.digits);
  return bySize === 0 ? 0 : left.sign * bySize;
}

function order<Value extends number | string>(left: Value, right: Value): number {
  if (left < right) return -1;
  if (left > right) return 1;
  return left >= right ? 0 : NaN;
}
