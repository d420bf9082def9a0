// Columns lined up with white space, as kubectl, docker, ps, sqlite and pandas print them.
import { cutAtGutters, cutAtNames, GAP } from "./columns.js";
import { type Columns, hasColumn } from "./header.js";
import { MAX_TITLE_LINES } from "./limits.js";
import { isBlank } from "./lines.js";
import type { Grid } from "./records.js";
import { Unreadable } from "./unreadable.js";

const RULE = /^\s*[-=─]{2}[\s=─-]*$/;
/** The count under a table of psql's or pandas', or the end of a Markdown fence. */
const FOOTER = /^(?:\(\d+ rows?\)|\[\d+ rows x \d+ columns\]|```)\s*$/;
/** What pandas prints in place of the rows that it leaves out. */
const ELLIPSIS = /^\.{2,3}$/;
const SENTENCE_END = /\S \w+[.!?] {2}|^\w+: {2}/;

/** The header and the rows under it, down to the first blank line. */
export function alignedGrid(lines: readonly string[], columns: Columns): Grid {
  const start = findHeader(lines.slice(0, MAX_TITLE_LINES), columns);
  const header = lines[start];
  if (header === undefined) throw new Unreadable("It has no line that is clearly a header.");

  const rest = lines.slice(start + (RULE.test(lines[start + 1] ?? "") ? 2 : 1));
  const length = rest.findIndex((line) => isBlank(line) || FOOTER.test(line) || RULE.test(line));
  const rows = length === -1 ? rest : rest.slice(0, length);
  // More columns further down may be more of this table.
  if (rest.slice(rows.length).some(hasColumns))
    throw new Unreadable("The table is in several pieces.");

  const grid = cut(header, rows);
  const odd = grid.slice(1).findIndex((cells) => !isRow(cells));
  if (odd !== -1) throw new Unreadable(`Row ${odd + 1} is a note, or stands for rows left out.`);
  return grid;
}

function findHeader(lines: readonly string[], columns: Columns): number {
  const first = lines.findIndex(mayBeHeader);
  const named = lines.findIndex((line) => hasColumn(splitAtGaps(line), columns));
  // Straight under a line with columns, a column's name is only a value.
  if (named !== -1 && !hasColumns(lines[named - 1] ?? "")) return named;
  if (first !== -1) return first;
  // psql's single column shows only by its rule and its count.
  return RULE.test(lines[1] ?? "") && lines[0]?.startsWith(" ") ? 0 : -1;
}

function hasColumns(line: string): boolean {
  return GAP.test(line.trim()) && !RULE.test(line);
}

/** Some people type two spaces after a sentence. */
function mayBeHeader(line: string): boolean {
  return hasColumns(line) && !SENTENCE_END.test(line);
}

function splitAtGaps(line: string): string[] {
  return line.trim().split(GAP);
}

function cut(header: string, rows: readonly string[]): Grid {
  const lines = [header, ...rows];
  if (header.includes("\t")) return lines.map((line) => line.split("\t").map((one) => one.trim()));
  if (!hasColumns(header)) return lines.map(splitAtGaps);
  // Wide characters shift the columns, but leave the gaps.
  return cutAtNames(header, rows) ?? cutAtGutters(header, rows) ?? lines.map(splitAtGaps);
}

/** A note under the table has nothing past the first column. */
function isRow(cells: readonly string[]): boolean {
  if (cells.every((cell) => ELLIPSIS.test(cell))) return false;
  return cells.length === 1 || cells.slice(1).some((cell) => cell !== "");
}
