import { amountOf, printDecimal, toDecimal } from "@factgate/path/internal";
import { isWholeValue } from "./whole-value.js";

// A hyphen after a word or a bracket is no sign, and one that follows a hyphen is a dash.
const SIGN = String.raw`(?:(?<![\w)\-])[-−]\p{Sc}?)?`;
const DIGITS = String.raw`(?:\d+(?:[,']\d+){0,99}(?:\.\d+)?|(?<!\.)\.\d+)(?:[eE][-+]\d{1,3})?`;
const NUMBER = new RegExp(SIGN + DIGITS, "gu");
const ONLY_NUMBER = new RegExp(`^${SIGN}${DIGITS}$`, "u");

/** None of these multiplies its number, as `k`, `m`, `M` and `B` may. */
const UNITS = [
  "mg g kg oz lb lbs µm mm cm km ft mi ml mL l L",
  "ns µs ms s sec min h hr hrs px pt pcs шт",
  "kB KB MB GB TB KiB MiB GiB TiB Mbps Gbps Hz kHz MHz GHz V W kW kWh mAh",
  "USD EUR GBP JPY KRW CHF kr zł Kč руб",
].flatMap((line) => line.split(" "));
const UNIT = new RegExp(`(?:${UNITS.join("|")})(?![A-Za-z])`, "y");
/** The `k` and `M` of scripts that have no spaces to end a number. */
const MULTIPLIER = /[百千万萬億亿兆백천만억]/;

const INTEGER = /^[1-9]\d*$/;
/** Exact arithmetic is not linear. */
const MAX_DECIMAL_LENGTH = 400;

/** The numbers that stand whole in a layout, each in one spelling: `$1,250.50` gives `1250.5`. */
export function numbersIn(layout: string): string[] {
  if (!/\d/.test(layout)) return [];
  const numbers: string[] = [];
  for (const { 0: written, index } of layout.matchAll(NUMBER)) {
    const number = standsWhole(layout, index, index + written.length) && spell(written);
    if (number) numbers.push(number);
  }
  return numbers;
}

/** The number that a layout spells from end to end, if it does. */
export function soleNumberIn(layout: string): string | undefined {
  return ONLY_NUMBER.test(layout) ? spell(layout) : undefined;
}

function standsWhole(layout: string, start: number, end: number): boolean {
  if (MULTIPLIER.test(layout.charAt(end))) return false;
  UNIT.lastIndex = end;
  return isWholeValue(layout, start, UNIT.test(layout) ? UNIT.lastIndex : end);
}

/** Works on the digits, since two long ids can round to one `number`. */
function spell(written: string): string | undefined {
  if (INTEGER.test(written)) return written;
  if (written.length > MAX_DECIMAL_LENGTH) return undefined;
  const amount = amountOf(written.replace("−", "-"), "point");
  return amount && printDecimal(toDecimal(amount.number));
}
