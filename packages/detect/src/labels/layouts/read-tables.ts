// Tables of lines: delimited, boxed or aligned, under a header or as rows of a label and a value.
import { BLANKS, delimiterOf, rowAt } from "./cells.js";
import { pairOf } from "./columns.js";
import { endOfLine, type Field, type Reader } from "./field.js";
import { type Header, headerAt, MAX_HEADER, recordUnder } from "./header.js";

const RULE = /^[|:+ ]{0,8}[-=─-╿][-=─-╿\s|:+]{2}[-=─-╿\s|:+]*$/;
const END_OF_TABLE = /^(?:-\[ RECORD \d.*|\(\d+ rows?\)|\\\.|`{3}|)$/;

/** The rows of the tables that have a column that matters, and the pairs in tables of two columns. */
export const readTables: Reader = (text, matters) => {
  if (!text.includes("\n")) return [];
  let pairs: Field[] = [];
  const records: Field[] = [{ fields: pairs }];
  let header: Header | undefined;
  /** The delimiter of the line before, since a header is the first row of its table. */
  let above: string | undefined;

  function endTable(line: string): void {
    if (pairs.length > 0) {
      pairs = [];
      records.push({ fields: pairs });
    }
    // A blank line may part the rows of a file, but it ends a table in a page.
    if (line !== "" || header?.delimiter !== ",") header = undefined;
    above = line.startsWith("-") ? "|" : undefined;
  }

  function readOutsideTable(start: number, line: string): void {
    const delimiter = delimiterOf(line);
    const isFirst = header !== undefined || delimiter !== above || !holdsPairs(delimiter);
    header = isFirst ? headerAt(text, start, line, matters) : undefined;
    above = delimiter;
    if (header || !holdsPairs(delimiter) || (delimiter === BLANKS && /^\s/.test(line))) return;
    const cells = rowAt(text, start, delimiter).cells.filter((cell) => cell.start < cell.end);
    const row = cells.map((value) => ({ value }));
    pairs.push(...pairOf(text, row));
  }

  /** Gives where the last line that it took ends. */
  function readLine(start: number, end: number): number {
    const line = text.slice(start, end);
    if (END_OF_TABLE.test(line.trim())) endTable(line.trim());
    else if (!RULE.test(line.trim())) {
      const row = header && rowAt(text, start, header.delimiter);
      const record = header && row && recordUnder(header, row, start, row.end >= text.length - 1);
      if (row && record) {
        records.push(record);
        return row.end;
      }
      if (line.length <= MAX_HEADER) readOutsideTable(start, line);
    }
    return end;
  }

  for (let start = 0; start < text.length; ) start = readLine(start, endOfLine(text, start)) + 1;
  return records;
};

/** Two words with a comma between them are seldom a label and its value. */
const holdsPairs = (delimiter: string | undefined): delimiter is string =>
  delimiter !== undefined && delimiter !== "," && delimiter !== ";";
