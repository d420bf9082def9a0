// Whether `101,250` or `1 250` is one number shows only before white space is normalised.

const PARTED_DIGITS = /\d[,\s]\d/;
const GROUP_SPACE = /[ \u00a0\u2009\u202f](?<=(?<!\w[-.,:/]?)\d{1,3}.)(?=\d{3}(?!\d))/g;
const QUOTED_CELL = /(?<=^|,)(?:"[^"]*"){1,999}(?=,|$)/gm;
/** A header has letters, and no comma that may be inside a number, as in `Rent: 1,250`. */
const NO_HEADER = /\d,\d{3}(?!\d)|^\P{L}*$/u;

/** A line without the content of its quoted cells, and where it starts. */
interface Line {
  readonly text: string;
  readonly start: number;
  readonly commas: number;
}

/** A text of the same length, with `;` for a comma between cells and `'` for a space inside a number. */
export function layoutOf(text: string): string {
  if (!PARTED_DIGITS.test(text)) return text;
  return withCellsParted(text).replace(GROUP_SPACE, "'");
}

function withCellsParted(text: string): string {
  if (!text.includes(",") || !/[\r\n]/.test(text)) return text;
  const pieces: string[] = [];
  let from = 0;
  for (const { text: row, start } of rowsAmong(linesOf(text))) {
    for (const { index } of row.matchAll(/,/g)) {
      pieces.push(text.slice(from, start + index));
      from = start + index + 1;
    }
  }
  return [...pieces, text.slice(from)].join(";");
}

function linesOf(text: string): Line[] {
  const masked = text.replace(QUOTED_CELL, (cell) => cell.replace(/[,\r\n]/g, "_"));
  return Array.from(masked.matchAll(/^.*(?:\r\n)?/gm), ({ 0: line, index }) => ({
    text: line,
    start: index,
    commas: line.split(",").length - 1,
  }));
}

/** The lines under a header. One that does not fit spoils all that it touches. */
function* rowsAmong(lines: readonly Line[]): Generator<Line> {
  let header: Line | undefined;
  for (const block of blocksOf(lines)) {
    if (block.length === 0) header = undefined;
    if (!block.every((line) => fits(line, header))) {
      const at = block.findIndex(({ text }) => !text.includes(", "));
      header = NO_HEADER.test(block[at]?.text ?? "") ? undefined : block[at];
      block.splice(0, at + 1);
    }
    if (block.every((line) => fits(line, header))) yield* block;
    else header = undefined;
  }
}

function fits({ text, commas }: Line, header: Line | undefined): boolean {
  return commas === header?.commas && !text.includes(", ");
}

/** The runs of lines with commas. Prose between them gives an empty one, and a blank line does not. */
function* blocksOf(lines: readonly Line[]): Generator<Line[]> {
  let block: Line[] = [];
  for (const line of lines) {
    if (line.commas > 0) {
      block.push(line);
      continue;
    }
    if (block.length > 0) yield block;
    block = [];
    if (line.text.trim() !== "") yield [];
  }
  yield block;
}
