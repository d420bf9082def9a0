import type { JsonObject } from "@factgate/path";
import { setOwn } from "@factgate/path/internal";
import { type Columns, hasColumn, keysOf } from "./header.js";
import { isBlank } from "./lines.js";
import { Unreadable } from "./unreadable.js";

/** A header, and the rows under it. */
export type Grid = readonly (readonly string[])[];

/** An object for each row, unless a cell could end up under the wrong name or none. */
export function recordsOf(grid: Grid, columns: Columns): JsonObject[] {
  const [header = [], ...rows] = grid;
  if (rows.length === 0 && (!hasColumn(header, columns) || header.some(isMessage))) {
    throw new Unreadable("It has no rows, and no header with an expected column.");
  }
  const ragged = rows.findIndex((row) => row.length !== header.length);
  if (ragged !== -1) {
    const than = (rows[ragged]?.length ?? 0) < header.length ? "fewer" : "more";
    throw new Unreadable(`Row ${ragged + 1} has ${than} cells than the header.`);
  }

  // Spreadsheets pad with empty columns. One that has cells but no name is pandas' index.
  const isUsed = (at: number) => grid.some((row) => !isBlank(row[at] ?? ""));
  const used = [...header.keys()].filter(isUsed);
  const names = used.map((at) => header[at] ?? "");
  const fields = keysOf(names, columns).map((key, index) => ({ key, at: used[index] ?? 0 }));

  return rows.map((row) => {
    const record: JsonObject = {};
    for (const { key, at } of fields) setOwn(record, key, row[at] ?? "");
    return record;
  });
}

/** As in `Error: missing fields: name, status`, which names a column and is still no header. */
function isMessage(cell: string): boolean {
  return cell.includes(": ");
}
