import { Unreadable } from "./unreadable.js";

/** The names that a caller expects in a header. */
export interface Columns {
  readonly exact: ReadonlySet<string>;
  /** The first name for each folded spelling. */
  readonly byFolded: ReadonlyMap<string, string>;
}

export function columnsOf(names: readonly string[] = []): Columns {
  const byFolded = new Map(names.toReversed().map((name) => [fold(name), name]));
  return { exact: new Set(names), byFolded };
}

/** The expected name that a header's cell stands for, if any. */
export function columnFor(cell: string, { exact, byFolded }: Columns): string | undefined {
  const name = cell.trim();
  return exact.has(name) ? name : byFolded.get(fold(name));
}

/** Whether a header has a name that the caller expects. */
export function hasColumn(header: readonly string[], columns: Columns): boolean {
  return header.some((cell) => columnFor(cell, columns) !== undefined);
}

/** The key for each cell of a header: as the caller spells it, unless another cell has just that name. */
export function keysOf(header: readonly string[], columns: Columns): string[] {
  const written = new Set(header.map((cell) => cell.trim()));
  const keys = header.map((cell) => {
    const column = columnFor(cell, columns);
    return column === undefined || written.has(column) ? cell.trim() : column;
  });
  if (new Set(keys).size < keys.length) throw new Unreadable("Two columns have the same name.");
  return keys;
}

/** One spelling in any case of letters and with any white space. Some programs put `#` before a header. */
function fold(name: string): string {
  const spaced = name.normalize("NFC").trim().replace(/\s+/g, " ");
  return spaced.replace(/^# ?(?=.)/, "").toLowerCase();
}
