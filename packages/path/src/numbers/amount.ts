// Numbers as people write them: in groups, with a decimal point or comma, and with a currency.
import { isPlainNumber } from "./spelling.js";

/** What stands before the fraction. */
export type Convention = "point" | "comma";

export interface Amount {
  /** As a plain number. */
  readonly number: string;
  /** The sign or code that stood beside it. */
  readonly currency?: string;
}

const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|[원円元]|zł|Kč|kr\.?|CHF|EUR|GBP|JPY|KRW|USD`;
const MINUS = "[-−]";
const AROUND_DIGITS = new RegExp(
  String.raw`^(?<sign>\+|${MINUS})?(?:(?<before>${CURRENCY})\s?(?<minus>${MINUS})?)?` +
    String.raw`(?<digits>[\d.,](?:[\d.,'’\s]*\d)?)(?:\s?(?<after>${CURRENCY}))?$`,
  "u",
);

/** Groups of three, or of two before the last as in India. */
const DIGITS: Record<Convention, RegExp> = {
  point:
    /^(?<whole>0|[1-9]\d*|[1-9]\d{0,2}(?<gap>[,'’ \u00a0\u202f])\d{3}(?:\k<gap>\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})?(?:\.(?<fraction>\d+))?$/,
  comma:
    /^(?<whole>0|[1-9]\d*|[1-9]\d{0,2}(?<gap>[.'’ \u00a0\u202f])\d{3}(?:\k<gap>\d{3})*)?(?:,(?<fraction>\d+))?$/,
};

/** What a text spells under one convention. Accountants' brackets make it negative. */
export function amountOf(written: string, convention: Convention): Amount | undefined {
  const text = written.trim();
  if (isPlainNumber(text) && (convention === "point" || !text.includes("."))) {
    return { number: text };
  }
  const isBracketed = text.startsWith("(") && text.endsWith(")");
  const around = AROUND_DIGITS.exec(isBracketed ? `-${text.slice(1, -1)}` : text)?.groups ?? {};
  const { sign, before, minus, digits, after } = around;
  if (!digits || (before && after) || (sign && minus)) return undefined;
  const size = ungrouped(digits, convention);
  if (size === undefined) return undefined;
  const isNegative = (sign ?? minus ?? "+") !== "+";
  return { number: isNegative ? `-${size}` : size, currency: before ?? after };
}

function ungrouped(digits: string, convention: Convention): string | undefined {
  const parts = DIGITS[convention].exec(digits)?.groups;
  if (!parts) return undefined;
  const whole = parts.whole?.replace(/\D/g, "") ?? "0";
  return parts.fraction ? `${whole}.${parts.fraction}` : whole;
}

/**
 * The convention that a column's cells decide on. It is `either` if some cell has two readings and
 * none settles it, and `neither` if they disagree. What is no number has no say.
 */
export function conventionOf(cells: Iterable<string>): Convention | "either" | "neither" {
  const fits = new Set<Convention | "either" | undefined>();
  for (const cell of cells) fits.add(conventionOfCell(cell));
  if (fits.has("comma")) return fits.has("point") ? "neither" : "comma";
  return fits.has("either") && !fits.has("point") ? "either" : "point";
}

function conventionOfCell(cell: string): Convention | "either" | undefined {
  if (!cell.includes(".") && !cell.includes(",")) return undefined;
  const [point, comma] = [amountOf(cell, "point"), amountOf(cell, "comma")];
  if (point && comma) return point.number === comma.number ? undefined : "either";
  if (point) return "point";
  return comma && "comma";
}
