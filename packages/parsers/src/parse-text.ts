import type { JsonValue } from "@factgate/path";
import { withoutByteOrderMark } from "@factgate/path/internal";
import { readCsv } from "./csv.js";
import { type Columns, columnsOf } from "./header.js";
import { readJson, readJsonLines } from "./json.js";
import { readKeyValues } from "./key-values.js";
import { isSound, TOO_DEEP } from "./limits.js";
import { readLines } from "./lines.js";
import { readAmount, readNumber } from "./number.js";
import { readPython } from "./python.js";
import { readTable } from "./table.js";
import { Unreadable } from "./unreadable.js";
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
  "decimal_point",
  "decimal_comma",
] as const;

/** One of {@link FORMS}. */
export type Form = (typeof FORMS)[number];

/** What the caller knows of the text. */
export interface ParseOptions {
  /**
   * Names to expect in a header, where their case of letters and white space may differ.
   * A `csv` or `table` without rows is read only if it has one.
   */
  readonly columns?: readonly string[];
}

const READERS: Record<Form, (text: string, columns: Columns) => unknown> = {
  json: readJson,
  jsonl: readJsonLines,
  csv: readCsv,
  table: readTable,
  key_values: readKeyValues,
  yaml: readYaml,
  python: readPython,
  lines: readLines,
  number: readNumber,
  decimal_point: (text) => readAmount(text, "point"),
  decimal_comma: (text) => readAmount(text, "comma"),
};

/** The cause when a reader names none. */
const CAUSES: Partial<Record<Form, string>> = {
  json: "It holds no whole JSON value.",
  key_values: 'It has no line of the form "Name: value".',
  yaml: "It is no YAML object or list.",
  python: "It is no whole Python literal.",
  number: "It is no plain number.",
};

/** A value, or a sentence on why there is none. That repeats nothing of the text. */
export type Reading =
  | { readonly value: JsonValue; readonly cause?: undefined }
  | { readonly value?: undefined; readonly cause: string };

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
  return readText(form, text, options).value;
}

/** {@link parseText}, with the cause if the form cannot read the text. */
export function readText(form: Form, text: string, options: ParseOptions = {}): Reading {
  const usualCause = CAUSES[form] ?? `It is not in the form ${form}.`;
  try {
    const value = READERS[form](withoutByteOrderMark(text), columnsOf(options.columns));
    if (value === undefined) return { cause: usualCause };
    return isSound(value) ? { value } : { cause: TOO_DEEP };
  } catch (error) {
    if (error instanceof Unreadable) return { cause: error.message || usualCause };
    throw error;
  }
}
