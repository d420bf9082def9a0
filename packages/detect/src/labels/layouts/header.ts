// The header of a table of lines, and the rows that fit it.
import type { Range } from "../../span.js";
import { BLANKS, delimiterOf, type Row, rowAt, splitLabels } from "./cells.js";
import { labelIn, recordOf } from "./columns.js";
import { type Field, isLabelLike, type Value } from "./field.js";
import { isNearCode } from "./near-code.js";

export interface Header {
  readonly delimiter: string;
  readonly labels: readonly string[];
  /** Where each label stands in its line. */
  readonly columns: readonly Range[];
}

const COPY = /^COPY [^(]{1,200}\(([^)]+)\) FROM stdin/;
/** Marks that a header does not have, and most lines of code and settings do. */
const NO_HEADER = /[={}<>@]|:\s|\w\(|[a-z]\. /;
const LONE_LABEL = /^\s*"?([a-z_]\w*|[A-Z][A-Z\d_]+)"?\s*$/;
const FILE_OR_SETTING = /^[\w.-]*\.[a-z]{1,4}\r?$|\/\r?$|: | = /m;
const SELDOM_A_FOLDER = /passw|secret$|.name$|key$|_token$/i;
/** No longer line is taken for a header. */
export const MAX_HEADER = 10_000;

const asField = (value: Value): Field => ({ value });

/** The header that a line is, if it is one and has a label that matters. */
export function headerAt(
  text: string,
  start: number,
  line: string,
  matters: (label: string) => boolean,
): Header | undefined {
  if (NO_HEADER.test(line)) return undefined;
  const copied = COPY.exec(line)?.[1];
  if (copied)
    return { delimiter: "\t", labels: copied.replace(/[" ]/g, "").split(","), columns: [] };
  const delimiter = delimiterOf(line);
  if (!delimiter) return loneColumn(text, start, line, matters);
  const { cells } = rowAt(line, 0, delimiter);
  const columns = delimiter === BLANKS ? splitLabels(line, cells) : cells;
  const labels = columns.map((value) => labelIn(line, { value }));
  const named = labels.filter(isLabelLike);
  const others =
    labels.filter((label) => label.length > 1 && label !== "(index)").length - named.length;
  if (3 * others >= named.length || !named.some(matters)) return undefined;
  // Arguments, imports and sentences have these between their words too.
  const isDoubtful = [",", ";", BLANKS].includes(delimiter);
  const isCode = named.length < 2 || /^\s.*[,;]\s*$/.test(line) || isNearCode(text, start);
  const isTight = named.length > 1 && /^\S+$/.test(line.trimEnd());
  return isDoubtful && isCode && !isTight ? undefined : { delimiter, labels, columns };
}

/** One column has its label over a rule, or in a file's first line. A heading has a capital. */
function loneColumn(
  text: string,
  start: number,
  line: string,
  matters: (label: string) => boolean,
): Header | undefined {
  const label = LONE_LABEL.exec(line)?.[1];
  if (!label || !matters(label)) return undefined;
  const next = start + line.length + 1;
  const isTable = text.startsWith("---", next) || (start <= 1 && holdsCells(text, next, label));
  return isTable ? { delimiter: "\t", labels: [label], columns: [] } : undefined;
}

/** The listing of a folder may start with `auth` or `email` too. */
function holdsCells(text: string, start: number, label: string): boolean {
  const rows = text.slice(start, start + 400);
  if (FILE_OR_SETTING.test(rows) || isNearCode(text, start)) return false;
  return SELDOM_A_FOLDER.test(label) || /^.*\d.*\d/.test(rows);
}

/** The record of a row, if the row fits its header. The last may be cut short. */
export function recordUnder(
  { delimiter, labels, columns }: Header,
  { cells }: Row,
  lineStart: number,
  isLast: boolean,
): Field | undefined {
  if (delimiter === BLANKS) return alignedRecord(labels, columns, cells, lineStart);
  const isRagged =
    cells.length > 1 && (isLast || labels.length > 2) && cells.length < labels.length;
  const fits =
    cells.length === labels.length || isRagged || cells.length > Math.max(labels.length, 3);
  return fits ? recordOf(labels, cells.map(asField)) : undefined;
}

/** Each cell is in the column that it lies under. Cells may be missing, or be flush right. */
function alignedRecord(
  labels: readonly string[],
  columns: readonly Range[],
  cells: readonly Value[],
  lineStart: number,
): Field | undefined {
  let column = 0;
  let flush = 0;
  const fields = cells.map((value) => {
    const [start, end] = [value.start - lineStart, value.end - lineStart];
    const overlap = (at: number): number => {
      const range = columns[at];
      return range ? Math.min(end, range.end) - Math.max(start, range.start) : -Infinity;
    };
    while (overlap(column + 1) > overlap(column)) column++;
    if (columns[column]?.start === start || columns[column]?.end === end) flush++;
    return { label: overlap(column) > 0 ? labels[column] : "", value };
  });
  if (flush >= 2) return { fields };
  // Wide characters move what stands after them.
  const isWhole = flush === 1 && cells.length === labels.length && cells.length > 2;
  return isWhole ? recordOf(labels, cells.map(asField)) : undefined;
}
