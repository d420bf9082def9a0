import {
  amountOf,
  type Convention,
  compareNumbers,
  isObject,
  sumOf,
} from "@factgate/path/internal";
import { MAX_SUMMED_LENGTH } from "../read-numbers.js";
import { textsAmong } from "./column.js";
import type { Table } from "./tables.js";

const LABEL =
  /^(?:(?:grand |sub-? ?)?totals?|sum|summe|gesamt(?:summe|ergebnis)?|totale|totaal|total g[eé]n[eé]ral|somme|suma|итого|всего|총? ?합 ?계|총 ?계|총합|소계|계|合計|合计|総計|总计)(?: ?\(.*\))? ?:?$/i;
/** Markdown's bold. */
const EMPHASIS = /\*\*|__/g;
const CONVENTIONS: readonly Convention[] = ["point", "comma"];

/** Whether a row calls itself a total, and holds the sum of the rows above it. */
export function isTotalRow(row: unknown, above: Table): boolean {
  if (!isObject(row)) return false;
  const cells = Object.entries(row).map(([name, cell]) => ({
    name,
    text: String(cell).replace(EMPHASIS, "").trim(),
  }));
  if (!cells.some(({ text }) => LABEL.test(text))) return false;

  const figures = cells.filter(({ text }) => CONVENTIONS.some((one) => amountOf(text, one)));
  const sums = figures.filter(({ name, text }) =>
    CONVENTIONS.some((convention) => isSum(text, above.cells(name), convention)),
  );
  if (sums.length === figures.length) return sums.length > 0;
  // Other figures may be averages. But zeros add up by chance, and so do the rows 1, 2 and 3.
  return sums.some(({ name, text }) => /[1-9]/.test(text) && above.cells(name).join() !== "1,2");
}

function isSum(written: string, cells: readonly string[], convention: Convention): boolean {
  const total = amountOf(written, convention)?.number;
  const numbers = textsAmong(cells.map((cell) => amountOf(cell, convention)?.number));
  if (total === undefined || numbers.length === 0) return false;
  if (numbers.some(({ length }) => length > MAX_SUMMED_LENGTH)) return false;
  const sum = sumOf(numbers);
  const places = total.split(".")[1]?.length;
  if (places === undefined) return compareNumbers(sum, total) === 0;
  // A spreadsheet adds first, and then rounds each cell that it saves.
  return Math.abs(Number(sum) - Number(total)) <= (numbers.length / 2) * 10 ** -places;
}
