import type { JsonObject } from "@factgate/path";
import { numberOf, withoutByteOrderMark } from "@factgate/path/internal";
import Papa from "papaparse";
import { splitCsvLines } from "./csv-lines.js";
import { unfence } from "./fences.js";
import { type Columns, columnFor, columnsOf, hasColumn } from "./header.js";
import { MAX_TITLE_LINES } from "./limits.js";
import { isBlank } from "./lines.js";
import { type Grid, recordsOf } from "./records.js";
import { Unreadable } from "./unreadable.js";

const DELIMITERS = [",", ";", "\t"];
/** A `#` on its own is a column's name. */
const COMMENT = /^"?#(?!"?[,;\t]"?[^\s,;"])/;
/** As in `#id,name`. A comment has a space after its `#`. */
const TIGHT_HASH = /^"?#[^\s#]/;
const ONE_WORD = /^[^\s:,;]+$/;

/** A line, split in the way that is likeliest if it is the header. */
interface Candidate {
  readonly line: string;
  readonly cells: readonly string[];
  readonly delimiter: string;
  /** The number of cells up to the last that is filled. */
  readonly width: number;
  /** How many of the cells are expected names. */
  readonly named: number;
  /** Whether another delimiter fits as well. */
  readonly isTied: boolean;
}

/** An object for each row under the header. */
export function readCsv(reply: string, columns: Columns): JsonObject[] {
  const { text, index, header } = locateHeader(reply, columns);
  if (!header) throw new Unreadable("It has no line that is clearly a header.");
  if (header.isTied) throw new Unreadable("Its header fits more than one delimiter.");

  const lines = splitCsvLines(text, header.delimiter).slice(index);
  const grid = gridOf(withoutPadding(lines, header).join("\n"), header.delimiter);
  if (!grid) throw new Unreadable("A quote is never closed, or text follows it in its cell.");
  return recordsOf(isSpaced(header.cells) ? withoutSpaces(grid, columns) : grid, columns);
}

/** Whether commas part the cells of a text that {@link readCsv} reads. */
export function isBetweenCommas(reply: string, columns: readonly string[]): boolean {
  const { header } = locateHeader(withoutByteOrderMark(reply), columnsOf(columns));
  return header?.delimiter === "," && header.cells.length > 1;
}

function locateHeader(reply: string, columns: Columns) {
  const text = unfence(reply, ["csv", "tsv"]);
  const top = splitCsvLines(text, DELIMITERS.join("")).slice(0, MAX_TITLE_LINES);
  const candidates = top.map((line) => candidateOf(line, columns));
  const index = findHeader(candidates, columns);
  return { text, index, header: candidates[index] };
}

/** A row of empty cells is a row, but spreadsheets add such rows under a table. */
function withoutPadding(lines: readonly string[], { delimiter, cells }: Candidate): string[] {
  const isEmpty = (line: string) => isBlank(line.replaceAll(delimiter, ""));
  const isRow = (line: string) =>
    !isEmpty(line) || (cells.length > 1 && line.split(delimiter).length === cells.length);
  return lines.slice(0, lines.findLastIndex((line) => !isEmpty(line)) + 1).filter(isRow);
}

function withoutSpaces(grid: Grid, columns: Columns): Grid {
  const [header = [], first = header] = grid;
  if (!isSpaced(first) && !hasColumn(header, columns)) {
    throw new Unreadable("Its first line may be a title or a header.");
  }
  // After a space, a quote does not shield the delimiters in its cell.
  if (grid.some((row) => row.some((cell) => cell.startsWith(' "')))) {
    throw new Unreadable("A space stands before a quoted cell.");
  }
  return grid.map((row) => row.map((cell) => cell.replace(/^ /, "")));
}

/** Whether a space follows each delimiter, as in typed text. */
function isSpaced(cells: readonly string[]): boolean {
  return cells.length > 1 && cells.slice(1).every((cell) => cell.startsWith(" "));
}

function gridOf(text: string, delimiter: string): Grid | undefined {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  return errors.length === 0 ? data : undefined;
}

function candidateOf(line: string, columns: Columns): Candidate {
  const splits = DELIMITERS.map((delimiter) => {
    const cells = gridOf(line, delimiter)?.[0] ?? [];
    const width = cells.findLastIndex((cell) => !isBlank(cell)) + 1;
    const named = cells.filter((cell) => columnFor(cell, columns) !== undefined).length;
    return { cells, delimiter, width, named };
  });
  type Split = (typeof splits)[number];
  const compare = (a: Split, b: Split) => a.named - b.named || a.cells.length - b.cells.length;
  const best = splits.reduce((a, b) => (compare(a, b) < 0 ? b : a));
  const isTied = best.width > 1 && splits.some((other) => other !== best && !compare(best, other));
  return { ...best, line, isTied };
}

/** The header's index, or -1. */
function findHeader(candidates: readonly Candidate[], columns: Columns): number {
  const first = candidates.findIndex((one) => one.width > 0 && !isComment(one));
  const marked = candidates.findLastIndex(
    ({ width }, index) => width > 0 && (first === -1 || index < first),
  );
  if (isMarkedHeader(candidates[marked], candidates[first])) return marked;

  const named = candidates.findIndex((one) => one.named > 0 && !isComment(one));
  if (named !== -1) return isUnderHeader(candidates, named) ? -1 : named;

  const wide = candidates.findIndex((one) => !isTitle(one));
  if (wide === -1) {
    // One column looks like any lines of text.
    return columns.exact.size === 0 && ONE_WORD.test(candidates[first]?.line ?? "") ? first : -1;
  }
  // Numbers make it a row, whose header looked like a title or a comment.
  const isRow = candidates[wide]?.cells.some((cell) => numberOf(cell) !== undefined);
  const isAtTop = candidates.slice(0, wide).every(({ width }) => width === 0);
  return isRow && !isAtTop ? -1 : wide;
}

/** Whether a line that starts with `#` is the header of the line under it, and no comment on it. */
function isMarkedHeader(line: Candidate | undefined, next: Candidate | undefined): boolean {
  if (!line) return false;
  if (!next) return line.named > 0;
  if (line.cells.length !== next.cells.length || line.delimiter !== next.delimiter) return false;
  if (line.named > 0 || next.named > 0) return line.named > next.named;
  return line.width > 1 && TIGHT_HASH.test(line.line) && !isSpaced(line.cells);
}

/** A row can hold a column's name as a value. Then the line above it is as wide, and no title. */
function isUnderHeader(candidates: readonly Candidate[], index: number): boolean {
  const above = candidates[index - 1];
  return above !== undefined && !isTitle(above) && above.width === candidates[index]?.width;
}

function isComment({ line }: Candidate): boolean {
  return COMMENT.test(line);
}

function isTitle(candidate: Candidate): boolean {
  return candidate.width < 2 || isComment(candidate) || candidate.line.trimEnd().endsWith(":");
}
