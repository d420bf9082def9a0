import type { JsonObject } from "@factgate/path";
import Papa from "papaparse";
import { MAX_TITLE_LINES } from "./limits.js";
import { isBlank, splitLines } from "./lines.js";
import { numberOf } from "./number.js";
import { type Grid, hasColumn, recordsOf } from "./records.js";

const DELIMITERS = [",", ";", "\t"];
/** A `#` on its own is a column's name. */
const COMMENT = /^"?#(?!"?[,;\t]"?[^\s,;"])/;
const ONE_WORD = /^[^\s:,;]+$/;

/** A line, split in the way that is likeliest if it is the header. */
interface Candidate {
  readonly line: string;
  readonly cells: readonly string[];
  readonly delimiter: string;
  /** The number of cells up to the last that is filled. */
  readonly width: number;
  /** Whether another delimiter fits as well. */
  readonly isTied: boolean;
}

/** An object for each row under the header. */
export function readCsv(text: string, columns: ReadonlySet<string>): JsonObject[] | undefined {
  const lines = splitLines(text);
  const candidates = lines.slice(0, MAX_TITLE_LINES).map((line) => candidateOf(line, columns));
  const index = findHeader(candidates, columns);
  const header = candidates[index];
  if (!header || header.isTied) return undefined;
  const grid = gridOf(lines.slice(index).join("\n"), header.delimiter);
  return grid && recordsOf(grid, columns);
}

function gridOf(text: string, delimiter: string): Grid | undefined {
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    skipEmptyLines: "greedy",
  });
  return errors.length === 0 ? data : undefined;
}

function candidateOf(line: string, columns: ReadonlySet<string>): Candidate {
  const splits = DELIMITERS.map((delimiter) => {
    const cells = gridOf(line, delimiter)?.[0] ?? [];
    const width = cells.findLastIndex((cell) => !isBlank(cell)) + 1;
    const named = cells.filter((cell) => columns.has(cell.trim())).length;
    return { cells, delimiter, width, named };
  });
  type Split = (typeof splits)[number];
  const compare = (a: Split, b: Split) => a.named - b.named || a.cells.length - b.cells.length;
  const best = splits.reduce((a, b) => (compare(a, b) < 0 ? b : a));
  const isTied = best.width > 1 && splits.some((other) => other !== best && !compare(best, other));
  return { ...best, line, isTied };
}

/** The header's index, or -1. */
function findHeader(candidates: readonly Candidate[], columns: ReadonlySet<string>): number {
  const named = candidates.findIndex((one) => hasColumn(one.cells, columns) && !isComment(one));
  if (named !== -1) return isUnderHeader(candidates, named) ? -1 : named;

  const first = candidates.findIndex((one) => one.width > 0 && !isComment(one));
  const wide = candidates.findIndex((one) => !isTitle(one));
  if (wide === -1) {
    // One column looks like any lines of text.
    return columns.size === 0 && ONE_WORD.test(candidates[first]?.line ?? "") ? first : -1;
  }
  // Numbers make it a row, whose header looked like a title or a comment.
  const isRow = candidates[wide]?.cells.some((cell) => numberOf(cell) !== undefined);
  const isAtTop = candidates.slice(0, wide).every(({ width }) => width === 0);
  return isRow && !isAtTop ? -1 : wide;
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
