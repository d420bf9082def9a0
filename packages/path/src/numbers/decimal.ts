import { digitsOf, type Numeric } from "./spelling.js";

/** A number without float noise: `digits` divided by ten to the power of `scale`. */
export interface Decimal {
  readonly digits: bigint;
  readonly scale: number;
}

/** Takes a finite number by its shortest spelling. */
export function toDecimal(value: Numeric): Decimal {
  if (Number.isSafeInteger(value)) return { digits: BigInt(value), scale: 0 };
  const { sign, digits, exponent } = digitsOf(value);
  const decimal = { digits: BigInt(sign) * BigInt(digits), scale: digits.length - exponent };
  return rescale(decimal, Math.max(decimal.scale, 0));
}

/** The exact sum, without zeros at the end of its fraction. */
export function sumOf(values: readonly Numeric[]): string {
  let { digits, scale } = values.map(toDecimal).reduce(add, { digits: 0n, scale: 0 });
  for (; scale > 0 && digits % 10n === 0n; scale--) digits /= 10n;
  return printDecimal({ digits, scale });
}

/** With all `scale` digits after the point. */
export function printDecimal({ digits, scale }: Decimal): string {
  const sign = digits < 0n ? "-" : "";
  const text = String(digits < 0n ? -digits : digits).padStart(scale + 1, "0");
  return scale === 0 ? sign + text : `${sign}${text.slice(0, -scale)}.${text.slice(-scale)}`;
}

function add(one: Decimal, other: Decimal): Decimal {
  const scale = Math.max(one.scale, other.scale);
  return { digits: rescale(one, scale).digits + rescale(other, scale).digits, scale };
}

function rescale(decimal: Decimal, scale: number): Decimal {
  if (scale === decimal.scale) return decimal;
  return { digits: decimal.digits * 10n ** BigInt(scale - decimal.scale), scale };
}
