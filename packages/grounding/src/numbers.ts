import { isWholeToken } from "./tokens.js";

// A hyphen after a word or a bracket is no sign, and one that follows a hyphen is a dash.
const SIGN = String.raw`(?:(?<![\w)\-])([-−])\p{Sc}?)?`;
const WHOLE = String.raw`(\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?<!\.)(?=\.\d))`;
const NUMBER = new RegExp(String.raw`${SIGN}${WHOLE}(?:\.(\d+))?(?:[eE]([-+]\d{1,3}))?`, "gu");

/** The numbers that stand whole in a text, each in one spelling: `$1,250.50` gives `1250.5`. */
export function numbersIn(text: string): string[] {
  const numbers: string[] = [];
  if (!/\d/.test(text)) return numbers;
  NUMBER.lastIndex = 0;
  for (let match = NUMBER.exec(text); match; match = NUMBER.exec(text)) {
    const number = isWholeToken(text, match.index, NUMBER.lastIndex) && spell(match);
    if (number) numbers.push(number);
  }
  return numbers;
}

/** The number that a text spells from end to end, if it does. */
export function numberOf(text: string): string | undefined {
  NUMBER.lastIndex = 0;
  const match = NUMBER.exec(text);
  return match?.[0] === text ? spell(match) : undefined;
}

/** Works on the digits, since two long ids can round to one `number`. */
function spell([, sign, grouped, fraction = "", exponent = "0"]: RegExpExecArray) {
  const whole = grouped?.replaceAll(",", "") ?? "";
  // `007` is a code, not a way to write 7.
  if (whole.length > 1 && whole.startsWith("0")) return undefined;

  const point = whole.length + Number(exponent);
  const digits = "0".repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, "0");
  const before = digits.slice(0, Math.max(0, point)).replace(/^0+/, "") || "0";
  const after = digits.slice(Math.max(0, point)).replace(/(?<!0)0+$/, "");
  const size = after ? `${before}.${after}` : before;
  return sign && size !== "0" ? `-${size}` : size;
}
