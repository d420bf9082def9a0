import type { JsonObject } from "@factgate/path";
import { alignedGrid } from "./aligned-table.js";
import { unfence } from "./fences.js";
import type { Columns } from "./header.js";
import { splitLines } from "./lines.js";
import { findPipeTable, pipeGrid } from "./pipe-table.js";
import { recordsOf } from "./records.js";

/** An object for each row of the first Markdown table, or else of columns aligned under a header. */
export function readTable(text: string, columns: Columns): JsonObject[] {
  const lines = splitLines(text);
  const start = findPipeTable(lines);
  if (start !== -1) return recordsOf(pipeGrid(lines.slice(start)), columns);
  return recordsOf(alignedGrid(splitLines(unfence(text, ["table", "tsv"])), columns), columns);
}
