import type { JsonObject } from "@factgate/path";
import { alignedGrid } from "./aligned-table.js";
import { splitLines } from "./lines.js";
import { findPipeTable, pipeGrid } from "./pipe-table.js";
import { recordsOf } from "./records.js";

/** An object for each row of the first Markdown table, or else of columns aligned under a header. */
export function readTable(text: string, columns: ReadonlySet<string>): JsonObject[] | undefined {
  const lines = splitLines(text);
  const start = findPipeTable(lines);
  const grid = start === -1 ? alignedGrid(lines, columns) : pipeGrid(lines.slice(start));
  return grid && recordsOf(grid, columns);
}
