import {
  amountOf,
  type Convention,
  compareNumbers,
  isObject,
  sumOf,
} from "@factgate/path/internal";
import { MAX_SUMMED_LENGTH } from "../read-numbers.js";
import { textsAmong } from "./column.js";
import { Table } from "./tables.js";

const LABEL =
  /^(?:(?:grand |sub-? ?)?totals?(?: (?:amount|due|sum))?|sum|summe|gesamt(?:summe|ergebnis)?|totale|totaal|total g[eé]n[eé]ral|somme|suma|итого|всего|총? ?합 ?계|총 ?계|총합|소계|계|合計|合计|総計|总计)(?: ?\(.*\))? ?:?$/i;
const SUBTOTAL = /^(?:sub-? ?total|zwischensumme|sous-total|소 ?계|小計|小计) ?:?$/i;
/** Markdown's bold. */
const EMPHASIS = /\*\*|__/g;
const CONVENTIONS: readonly Convention[] = ["point", "comma"];

/** Without the subtotals, and the last row if it is the total. */
export function withoutTotals(all: readonly unknown[]): unknown[] {
  const rows: unknown[] = [];
  let groupStart = 0;
  for (const row of all) {
    const isLabelled = hasLabel(row, SUBTOTAL);
    if (!isLabelled || !holdsSums(row, rows.slice(groupStart))) rows.push(row);
    if (isLabelled) groupStart = rows.length;
  }
  const last = rows.at(-1);
  const above = rows.slice(0, -1);
  return hasLabel(last, LABEL) && holdsSums(last, above) ? above : rows;
}

function hasLabel(row: unknown, label: RegExp): boolean {
  return isObject(row) && Object.values(row).some((cell) => label.test(textOf(cell)));
}

function textOf(cell: unknown): string {
  return String(cell).replace(EMPHASIS, "").trim();
}

function holdsSums(row: unknown, rows: readonly unknown[]): boolean {
  if (!isObject(row)) return false;
  const above = new Table(rows, () => false);
  const cells = Object.entries(row).map(([name, cell]) => ({ name, text: textOf(cell) }));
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
  if (places === undefined) {
    const isRounded = sum.includes(".") && Math.abs(Number(sum) - Number(total)) <= 0.5;
    return isRounded || compareNumbers(sum, total) === 0;
  }
  // A spreadsheet adds first, and then rounds each cell that it saves.
  return Math.abs(Number(sum) - Number(total)) <= (numbers.length / 2) * 10 ** -places;
}
