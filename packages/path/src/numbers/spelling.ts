// A plain number is written as in JSON, but for a sign or a bare point in front.

/** A number, or a text that is a plain number. */
export type Numeric = number | bigint | string;

/** No grouping, no other base and no leading zero: each of those has a second reading. */
const PLAIN = /^[+-]?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)(?:[eE][+-]?\d{1,3})?$/;
const HAS_EXPONENT = /[eE]/;
/** No float needs more to be told from its neighbours. */
const MAX_FLOAT_DIGITS = 17;
/** The shortest integer past 2^53 has 16 digits. */
export const MIN_LONG_LENGTH = 16;

/** A number's value, whatever its spelling: `0.digits` times ten to the power of `exponent`. */
export interface Digits {
  readonly sign: -1 | 0 | 1;
  /** Without zeros at either end. */
  readonly digits: string;
  readonly exponent: number;
}

export function isPlainNumber(text: string): boolean {
  return PLAIN.test(text);
}

/** Whether a text is a plain number that a float would round. */
export function isLongNumber(text: string): boolean {
  if (text.length < MIN_LONG_LENGTH || !isPlainNumber(text)) return false;
  if (!HAS_EXPONENT.test(text) && Math.abs(Number(text)) > Number.MAX_SAFE_INTEGER) return true;
  // Counting is slow, and with its point a text must be longer still.
  return text.length > MAX_FLOAT_DIGITS + 1 && digitsOf(text).digits.length > MAX_FLOAT_DIGITS;
}

/** Whether a float would make infinity or zero of a number that is neither, such as `1e999`. */
export function isOutOfRange(text: string): boolean {
  const value = Number(text);
  return value === 0 ? digitsOf(text).sign !== 0 : !Number.isFinite(value);
}

/** `parseJson` gives a long number as its digits. No other string is of the type number. */
export function isNumeric(value: unknown): value is Numeric {
  if (typeof value !== "string") return typeof value === "number" || typeof value === "bigint";
  return !value.startsWith("+") && isLongNumber(value);
}

/** Takes a finite number by its shortest spelling. */
export function digitsOf(value: Numeric): Digits {
  const text = String(value);
  const [mantissa = "", power = "0"] = text.replace(/^[+-]/, "").split(HAS_EXPONENT);
  const [whole = "", fraction = ""] = mantissa.split(".");
  const all = whole + fraction;
  const start = all.search(/[1-9]/);
  if (start === -1) return { sign: 0, digits: "", exponent: 0 };

  let end = all.length;
  while (all[end - 1] === "0") end--;
  return {
    sign: text.startsWith("-") ? -1 : 1,
    digits: all.slice(start, end),
    exponent: whole.length - start + Number(power),
  };
}

/** The value of a plain number, if it has one. A long number keeps its digits, as a string. */
export function numberOf(text: string): number | string | undefined {
  if (!isPlainNumber(text)) return undefined;
  if (isLongNumber(text)) return text.replace(/^\+/, "");
  // Adding zero makes 0 of -0.
  return isOutOfRange(text) ? undefined : Number(text) + 0;
}
