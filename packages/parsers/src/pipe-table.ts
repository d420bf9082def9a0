// Markdown's tables, and those that psql, mysql and sqlite draw in much the same way.
import type { Grid } from "./records.js";
import { Unreadable } from "./unreadable.js";

const PIPE = /(?<!\\)[|│┃]/;
const RULE_CHARACTERS = /^[\s|:+=\u2500-\u257F-]+$/;
const STROKE = /[-=─━═]/;
const JOINT = /[|+├┼╞┡]/;
/** Unlike Markdown's rule, a drawn one cannot be a row of dashes. */
const DRAWN = /^\s*[+├└╞╘┡╰]/;
/** psql ends a cell in `+` when it goes on in the next line. */
const CONTINUED_CELL = /\+(?:\||$)/;

/** The index of the first table's header, or -1. */
export function findPipeTable(lines: readonly string[]): number {
  return lines.findIndex((line, index) => PIPE.test(line) && isRule(lines[index + 1] ?? ""));
}

/** The table whose header is the first line. */
export function pipeGrid(lines: readonly string[]): Grid {
  const [header = "", rule = "", ...rest] = lines;
  const length = rest.findIndex((line) => !PIPE.test(line) && !isBorder(line));
  const body = length === -1 ? rest : rest.slice(0, length);
  if (hasStrayRow(rest.slice(body.length))) throw new Unreadable("The table is in several pieces.");

  const rows = body.filter((line) => !isBorder(line));
  const isPsql = rule.startsWith("-") && rule.includes("+");
  if (isPsql && rows.some((row) => CONTINUED_CELL.test(row))) {
    throw new Unreadable("A cell runs over several lines.");
  }
  if (isPsql) return [header, ...rows].map(cellsOf);
  const isCutOff = endsInPipe(header) && !endsInPipe(rows.at(-1) ?? header);
  if (isCutOff) throw new Unreadable("Its last row is cut off.");
  return [header, ...rows].map(innerCellsOf);
}

function isRule(line: string): boolean {
  return RULE_CHARACTERS.test(line) && STROKE.test(line) && JOINT.test(line);
}

function isBorder(line: string): boolean {
  return DRAWN.test(line) && RULE_CHARACTERS.test(line);
}

/** A row between this table and the next means that a line break cut the table in two. */
function hasStrayRow(after: readonly string[]): boolean {
  const next = findPipeTable(after);
  return (next === -1 ? after : after.slice(0, next)).some(endsInPipe);
}

function endsInPipe(line: string): boolean {
  // The character before the pipe shows whether it is escaped.
  const cells = cellsOf(line.trimEnd().slice(-2));
  return cells.length > 1 && cells.at(-1) === "";
}

function cellsOf(line: string): string[] {
  return line.split(PIPE).map((cell) => cell.trim().replaceAll("\\|", "|"));
}

/** The pipes at both ends of a row are optional. */
function innerCellsOf(line: string): string[] {
  const cells = cellsOf(line);
  return cells.slice(cells[0] === "" ? 1 : 0, cells.at(-1) === "" ? -1 : undefined);
}
