import type { JsonObject } from "@factgate/path";
import { setOwn } from "@factgate/path/internal";
import { isBlank } from "./lines.js";

/** A header, and the rows under it. */
export type Grid = readonly (readonly string[])[];

/** Whether a header has a name that the caller expects. */
export function hasColumn(header: readonly string[], columns: ReadonlySet<string>): boolean {
  return header.some((name) => columns.has(name.trim()));
}

/** An object for each row, unless a cell could end up under the wrong name or none. */
export function recordsOf(grid: Grid, columns: ReadonlySet<string>): JsonObject[] | undefined {
  const [header = [], ...rows] = grid;
  if (rows.length === 0 && (!hasColumn(header, columns) || header.some(isMessage)))
    return undefined;
  if (rows.some((row) => row.length !== header.length)) return undefined;

  // Spreadsheets pad with empty columns. One that has cells but no name is pandas' index.
  const fields = header
    .map((name, index) => ({ name: name.trim(), index }))
    .filter(({ name, index }) => name !== "" || rows.some((row) => !isBlank(row[index] ?? "")));
  if (new Set(fields.map(({ name }) => name)).size < fields.length) return undefined;

  return rows.map((row) => {
    const record: JsonObject = {};
    for (const { name, index } of fields) setOwn(record, name, row[index] ?? "");
    return record;
  });
}

/** As in `Error: missing fields: name, status`, which names a column and is still no header. */
function isMessage(cell: string): boolean {
  return cell.includes(": ");
}
