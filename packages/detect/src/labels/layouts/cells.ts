// Cuts a line of a table into cells.
import { matchesOf, matchFrom } from "../../patterns.js";
import { CSV_ESCAPES } from "./escapes.js";
import { endOfLine, trimmed, type Value } from "./field.js";

/** The cells of a row, and where its last line ends. */
export interface Row {
  readonly cells: Value[];
  readonly end: number;
}

/** Stands for the blanks between the columns of an aligned table. */
export const BLANKS = "  ";
/** In the order in which they are tried. */
const DELIMITERS = ["│", "┃", "║", "┆", "|", "\t", ",", ";", BLANKS];

const OPENING_QUOTE = / ?"/y;
const CHUNK = /\S+(?: \S+)*/g;
/** pandas may leave only one blank between two labels. */
const RUN_OF_LABELS = /^[a-z\d_ ]*_[a-z\d_ ]*$/;
const MAX_QUOTED = 1 << 16;

/** What parts the cells of a line, if it has any. */
export function delimiterOf(line: string): string | undefined {
  const inner = line.trim();
  return DELIMITERS.find((delimiter) => inner.includes(delimiter));
}

/** The row that starts at an offset. A quoted cell may go on over several lines. */
export function rowAt(text: string, start: number, delimiter: string): Row {
  let end = endOfLine(text, start);
  if (delimiter === BLANKS) return { cells: chunksOf(text, start, end, CHUNK), end };
  const cells: Value[] = [];
  for (let at = start; at <= end; ) {
    const quoted = ",;\t".includes(delimiter) ? quotedAt(text, at) : undefined;
    if (quoted && quoted.end > end) end = endOfLine(text, quoted.end);
    const next = endOfCell(text, quoted?.end ?? at, end, delimiter);
    cells.push(quoted ?? trimmed(text, at, next, "data"));
    at = next + 1;
  }
  return { cells, end };
}

/** The cells of an aligned header. */
export function splitLabels(text: string, cells: readonly Value[]): Value[] {
  return cells.flatMap((cell) => {
    const isRun = RUN_OF_LABELS.test(text.slice(cell.start, cell.end));
    return isRun ? chunksOf(text, cell.start, cell.end, /\S+/g) : [cell];
  });
}

function chunksOf(text: string, start: number, end: number, pattern: RegExp): Value[] {
  return matchesOf(pattern, text.slice(start, end)).map(({ 0: chunk, index }) => ({
    start: start + index,
    end: start + index + chunk.length,
    form: "data",
  }));
}

function endOfCell(text: string, start: number, end: number, delimiter: string): number {
  for (let at = start; at < end; at++) {
    if (text[at] === delimiter && (delimiter !== "|" || text[at - 1] !== "\\")) return at;
  }
  return end;
}

function quotedAt(text: string, offset: number): Value | undefined {
  const opening = matchFrom(OPENING_QUOTE, text, offset)?.[0];
  if (!opening) return undefined;
  const start = offset + opening.length;
  let end = text.indexOf('"', start);
  while (end !== -1 && text[end + 1] === '"') end = text.indexOf('"', end + 2);
  if (end === -1 || end - start > MAX_QUOTED) end = endOfLine(text, start);
  return { start, end, form: "quoted", escapes: CSV_ESCAPES };
}
