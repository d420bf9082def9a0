type Numeric = number | bigint | string;

const INTEGER = /^-?[1-9]\d*$/;

/** Negative if the value is below the bound, positive if above, and `NaN` if they have no order. */
export function compare(value: unknown, bound: number | string): number {
  if (isNumeric(bound) && isNumeric(value)) return compareNumbers(value, bound);
  return typeof value === "string" && typeof bound === "string" ? order(value, bound) : NaN;
}

export function compareNumbers(value: Numeric, bound: Numeric): number {
  // Rounding keeps order, so the digits, which are slow to convert, only have to settle a tie.
  const rounded = order(Number(value), Number(bound));
  return rounded === 0 ? order(exact(value), exact(bound)) : rounded;
}

function exact(value: Numeric): number | bigint {
  return typeof value === "string" ? BigInt(value) : value;
}

function order<Value extends Numeric>(left: Value, right: Value): number {
  if (left < right) return -1;
  if (left > right) return 1;
  return left >= right ? 0 : NaN;
}

/** `parseJson` gives an integer beyond 2^53 as its digits. No other string is a number. */
export function isNumeric(value: unknown): value is Numeric {
  if (typeof value !== "string") return typeof value === "number" || typeof value === "bigint";
  return INTEGER.test(value) && !Number.isSafeInteger(Number(value));
}
