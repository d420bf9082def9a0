import { isBlank } from "./lines.js";
import type { Grid } from "./records.js";
import type { Span } from "./scan.js";

/** What parts two columns for certain. One space may be inside a name or a cell. */
export const GAP = /\s\s+|\t/;

/** A short row has a cell for every column, so without a limit the result could be quadratic. */
const MAX_COLUMNS = 256;

/** Cuts a table whose cells all start where their names do. */
export function cutAtNames(header: string, rows: readonly string[]): Grid | undefined {
  const starts = Array.from(header.matchAll(/(?<=^ ?| {2})\S/g), ({ index }) => index);
  if (starts.length > MAX_COLUMNS) return undefined;
  const fits = (row: string) =>
    isBlank(row.slice(0, starts[0])) &&
    starts.every((start, index) => startsCell(row, start, starts[index + 1]));
  return rows.every(fits) ? cutAt(starts, [header, ...rows]) : undefined;
}

function startsCell(row: string, start: number, end: number | undefined): boolean {
  if (!isBlank(row.slice(Math.max(start - 2, 0), start))) return false;
  return row[start] !== " " || isBlank(row.slice(start, end));
}

/** Cuts where every line has a space, which also suits cells that are aligned to the right. */
export function cutAtGutters(header: string, rows: readonly string[]): Grid | undefined {
  const lines = [header, ...rows];
  const inkOfRows = inkOf(rows);
  const runs = runsOf(inkOf([header, inkOfRows]));
  const isNamed = ({ start, end }: Span) => !isBlank(header.slice(start, end));
  const isFilled = ({ start, end }: Span) => !isBlank(inkOfRows.slice(start, end));

  const endOfHeader = header.trimEnd().length;
  const spans: Span[] = [];
  // Whether the last span may still lack its name or its cells, which the next run then supplies.
  let isOpen = true;
  for (const run of runs) {
    const last = spans.at(-1);
    const isClose = last !== undefined && run.start - last.end === 1;
    const isOwnColumn = !isOpen && isNamed(run) && isFilled(run);
    const goesOn = isClose ? !isOwnColumn : run.start >= endOfHeader;
    if (last && goesOn) {
      spans[spans.length - 1] = { start: last.start, end: run.end };
      isOpen &&= !isNamed(run);
    } else {
      spans.push(run);
      isOpen = !isNamed(run) || !isFilled(run);
    }
  }

  if (spans.length > MAX_COLUMNS || !spans.slice(1).every(isNamed)) return undefined;
  const grid = cutAt(
    spans.map(({ start }) => start),
    lines,
  );
  // A cell that runs under two names has joined their columns.
  return grid[0]?.some((name) => GAP.test(name)) ? undefined : grid;
}

/** The lines printed over one another: an `x` wherever one of them has something. */
function inkOf(lines: readonly string[]): string {
  const ink: string[] = [];
  for (const line of lines) {
    for (let at = 0; at < line.length; at++) {
      if (ink[at] !== "x") ink[at] = line[at] === " " ? " " : "x";
    }
  }
  return ink.join("");
}

function runsOf(ink: string): Span[] {
  return Array.from(ink.matchAll(/x+/g), (run) => ({
    start: run.index,
    end: run.index + run[0].length,
  }));
}

function cutAt(starts: readonly number[], lines: readonly string[]): Grid {
  return lines.map((line) => starts.map((start, at) => line.slice(start, starts[at + 1]).trim()));
}
