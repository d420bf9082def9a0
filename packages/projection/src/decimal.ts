/** A number without float noise: `digits` divided by ten to the power of `scale`. */
export interface Decimal {
  readonly digits: bigint;
  readonly scale: number;
}

/** Takes a number by its shortest spelling, or a long integer's digits. */
export function toDecimal(value: number | bigint | string): Decimal {
  const [mantissa = "", exponent = "0"] = String(value).split("e");
  const [whole = "", fraction = ""] = mantissa.split(".");
  const decimal = { digits: BigInt(whole + fraction), scale: fraction.length - Number(exponent) };
  return rescale(decimal, Math.max(decimal.scale, 0));
}

export function add(one: Decimal, other: Decimal): Decimal {
  const scale = Math.max(one.scale, other.scale);
  return { digits: rescale(one, scale).digits + rescale(other, scale).digits, scale };
}

/** With all `scale` digits after the point. */
export function printDecimal({ digits, scale }: Decimal): string {
  const sign = digits < 0n ? "-" : "";
  const text = String(digits < 0n ? -digits : digits).padStart(scale + 1, "0");
  return scale === 0 ? sign + text : `${sign}${text.slice(0, -scale)}.${text.slice(-scale)}`;
}

function rescale({ digits, scale }: Decimal, wanted: number): Decimal {
  return { digits: digits * 10n ** BigInt(wanted - scale), scale: wanted };
}
