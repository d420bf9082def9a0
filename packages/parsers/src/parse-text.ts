import type { JsonValue } from "@factgate/path";
import { withoutByteOrderMark } from "@factgate/path/internal";
import { readCsv } from "./csv.js";
import { readJson, readJsonLines } from "./json.js";
import { readKeyValues } from "./key-values.js";
import { isSound } from "./limits.js";
import { readLines } from "./lines.js";
import { readNumber } from "./number.js";
import { readPython } from "./python.js";
import { readTable } from "./table.js";
import { readYaml } from "./yaml.js";

/** The forms of text that {@link parseText} reads. */
export const FORMS = [
  "json",
  "jsonl",
  "csv",
  "table",
  "key_values",
  "yaml",
  "python",
  "lines",
  "number",
] as const;

/** One of {@link FORMS}. */
export type Form = (typeof FORMS)[number];

/** What the caller knows of the text. */
export interface ParseOptions {
  /** Names to expect in a header. A `csv` or `table` without rows is read only if it has one. */
  readonly columns?: readonly string[];
}

const READERS: Record<Form, (text: string, columns: ReadonlySet<string>) => unknown> = {
  json: readJson,
  jsonl: readJsonLines,
  csv: readCsv,
  table: readTable,
  key_values: readKeyValues,
  yaml: readYaml,
  python: readPython,
  lines: readLines,
  number: readNumber,
};

/**
 * The value that a text holds, or `undefined` if the form cannot read it. No text makes it throw.
 *
 * @example
 * parseText("csv", "id,total\n007,12"); // [{ id: "007", total: "12" }]
 */
export function parseText(
  form: Form,
  text: string,
  options: ParseOptions = {},
): JsonValue | undefined {
  const value = READERS[form](withoutByteOrderMark(text), new Set(options.columns));
  return isSound(value) ? value : undefined;
}
