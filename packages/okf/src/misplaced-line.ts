// The parser notices bad indentation where it gets stuck, which is often a line or more after the
// slip. So the lines around that place are moved, one at a time, to see which move mends the text.

/** A line that stands in the wrong column. */
export interface Misplaced {
  /** Counted from 0. */
  readonly line: number;
  readonly indent: number;
  /** The indentations that mend the text equally well. */
  readonly fitting: readonly number[];
}

interface Move {
  readonly line: number;
  readonly to: number;
  /** How many lines would then stand where a person would not put them. */
  readonly oddness: number;
}

/** The line on which the parser gets stuck in a text, from 0, or `Infinity` if it does not. */
type StuckLine = (text: string) => number;

const LINES_BACK = 12;
const MAX_SHIFT = 4;
const USUAL_STEP = 2;
/** Each attempt parses the whole text, so a large file gets fewer of them. */
const MAX_CHARACTERS = 400_000;
/** Only a key or an item. Any other text could be made to parse, as more of the value above it. */
const ENTRY = /^ *(?:-(?: |$)|[^\s#].*:(?: |$))/;

/** The line that most likely made the parser get stuck on line `stuckAt`, if moving one helps. */
export function misplacedLine(
  text: string,
  stuckAt: number,
  stuckLineOf: StuckLine,
): Misplaced | undefined {
  const lines = text.split("\n");
  if (!ENTRY.test(lines[stuckAt] ?? "")) return undefined;
  const attempts = Math.max(2, Math.floor(MAX_CHARACTERS / text.length));
  const moves = movesAround(lines, stuckAt).slice(0, attempts);

  for (const oddness of new Set(moves.map((move) => move.oddness))) {
    const helpful = moves
      .filter((move) => move.oddness === oddness)
      .map((move) => ({ ...move, reach: stuckLineOf(moved(lines, move.line, move.to).join("\n")) }))
      .filter(({ line, reach }) => reach > Math.max(line, stuckAt));
    const furthest = Math.max(...helpful.map(({ reach }) => reach));
    const best = helpful.filter(({ reach }) => reach === furthest);
    const line = best[0]?.line;
    if (line === undefined) continue;
    const fitting = best.filter((move) => move.line === line).map(({ to }) => to);
    return { line, indent: indentOf(lines[line] ?? ""), fitting };
  }
  return undefined;
}

/** The least odd first, and among those the line nearest to where the parser got stuck. */
function movesAround(lines: readonly string[], stuckAt: number): Move[] {
  const all = lines.flatMap((text, line) => (ENTRY.test(text) ? [{ text, line }] : []));
  const stuck = all.findIndex(({ line }) => line === stuckAt);
  const near = all.slice(Math.max(0, stuck - LINES_BACK), stuck + 3);
  const texts = near.map(({ text }) => text);
  const moves = near.flatMap(({ text, line }, index) =>
    indentsNear(indentOf(text)).flatMap((to) => {
      const after = moved(texts, index, to);
      if (continuesValue(after[index] ?? "", after[index - 1])) return [];
      return [{ line, to, oddness: after.filter((one, at) => isOdd(one, after[at - 1])).length }];
    }),
  );
  // A line that is too far in is noticed on the one above it, so the next line comes first.
  const distance = ({ line }: Move) => Math.abs(line - (stuckAt + 1));
  return moves.sort((a, b) => a.oddness - b.oddness || distance(a) - distance(b));
}

function indentsNear(indent: number): number[] {
  const near = Array.from({ length: 2 * MAX_SHIFT + 1 }, (_, index) => indent - MAX_SHIFT + index);
  return [...new Set([0, ...near])].filter((to) => to >= 0 && to !== indent);
}

function moved(lines: readonly string[], index: number, to: number): string[] {
  return lines.with(index, (lines[index] ?? "").replace(/^ */, " ".repeat(to)));
}

function isOdd(line: string, above: string | undefined): boolean {
  if (above !== undefined && opensBlock(above)) return stepFrom(above, line) !== USUAL_STEP;
  return continuesValue(line, above) || indentOf(line) % USUAL_STEP !== 0;
}

/** Whether YAML would read the line as more text of the value above it. */
function continuesValue(line: string, above: string | undefined): boolean {
  if (above === undefined || opensBlock(above)) return false;
  return stepFrom(above, line) >= (/^ *- /.test(line) ? 0 : 1);
}

function opensBlock(line: string): boolean {
  return /(?::|^ *-) *(?:&\S+ *)?(?:#.*)?$/.test(line);
}

/** How far a line stands to the right of the key above it. */
function stepFrom(above: string, line: string): number {
  return indentOf(line) - above.search(/[^ -]|$/);
}

function indentOf(line: string): number {
  return line.search(/[^ ]|$/);
}
