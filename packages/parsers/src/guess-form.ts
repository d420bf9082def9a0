import { isObject, isStructure, structureIn } from "@factgate/path/internal";
import { fencedBlocks } from "./fences.js";
import { longestStructure } from "./json.js";
import { readLines } from "./lines.js";
import { type Form, parseText } from "./parse-text.js";
import { findPipeTable } from "./pipe-table.js";

/** How much text may stand around JSON before it counts as a page that quotes some. */
const AROUND_FENCE = 400;
const AROUND_TAGS = 2000;
const OPENING_TAG = /<([\w:-]+)(?: [^<>]*)?>\s*$/;
const OPENS_PYTHON = /^(?:[[{]|\(.*,)/;
const COLUMN_NAME = /^[\p{L}_@$#][\p{L}\p{M}\p{N}_ .()%/#-]{0,63}$/u;
/** A heading or comment, the end of a sentence, or the start of a call. */
const PROSE_OR_CODE = /^# |\.$|^[^ ]+\([^)]*$/;
const OPENS_YAML = /^(?:---|(?:- )?[a-z_$][\w./$-]*:(?: |$))/;
/** Reports and mail start their names with a capital. */
const YAML_KEY = /^[a-z_$][\w./$-]*$/;

const TESTS: readonly (readonly [Form, (text: string) => boolean])[] = [
  ["json", isJson],
  ["jsonl", isJsonLines],
  ["python", isPython],
  ["table", isMarkdownTable],
  ["csv", isCsv],
  ["yaml", isYaml],
  ["json", isWrappedJson],
];

/** The form that a text is plainly in. Prose, logs, code and anything doubtful have none. */
export function guessForm(text: string): Form | undefined {
  if (!/[\n\r[{(]/.test(text)) return undefined;
  return TESTS.find(([, test]) => test(text))?.[0];
}

function startOf(text: string): string {
  return text.trimStart().slice(0, 4000);
}

function isJson(text: string): boolean {
  return structureIn(text) !== undefined && isStructure(parseText("json", text));
}

function isJsonLines(text: string): boolean {
  if (!/^[[{]/.test(startOf(text)) || readLines(text).length < 2) return false;
  const values = parseText("jsonl", text);
  return Array.isArray(values) && values.every(isStructure);
}

function isPython(text: string): boolean {
  return OPENS_PYTHON.test(startOf(text)) && isStructure(parseText("python", text));
}

function isWrappedJson(text: string): boolean {
  const isMostOf = (json: string, around: number) =>
    text.length - json.length <= Math.max(around, json.length) &&
    structureIn(json) !== undefined &&
    // With both a fence and tags, the form may take the other one.
    JSON.stringify(parseText("json", text)) === JSON.stringify(parseText("json", json)) &&
    isJson(json);

  const [fenced] = text.includes("```") || text.includes("~~~") ? fencedBlocks(text) : [];
  if (fenced !== undefined && isMostOf(fenced, AROUND_FENCE)) return true;
  const tagged = taggedJson(text);
  return tagged !== undefined && isMostOf(tagged, AROUND_TAGS);
}

function taggedJson(text: string): string | undefined {
  const span = text.includes("</") ? longestStructure(text) : undefined;
  if (!span) return undefined;
  const tag = OPENING_TAG.exec(text.slice(Math.max(span.start - 300, 0), span.start))?.[1];
  // JSON in these is part of a web page.
  if (tag === undefined || ["script", "code", "td"].includes(tag)) return undefined;
  const isClosed = startOf(text.slice(span.end)).startsWith(`</${tag}>`);
  return isClosed ? text.slice(span.start, span.end) : undefined;
}

function isMarkdownTable(text: string): boolean {
  if (findPipeTable(readLines(startOf(text)).slice(0, 2)) !== 0) return false;
  const rows = parseText("table", text);
  return Array.isArray(rows) && rows.length === readLines(text).length - 2;
}

function isCsv(text: string): boolean {
  const [header = ""] = readLines(startOf(text));
  // pandas leaves the first name empty.
  const names = header
    .replace(/^,/, "")
    .replaceAll('"', "")
    .split(/[,;\t]/);
  if (names.length < 2 || !names.every(isColumnName)) return false;
  const rows = parseText("csv", text, { columns: names });
  if (!Array.isArray(rows) || rows.length === 0) return false;
  // The first line of a log is like the others, and so has their values.
  return rows.every((row) => isObject(row) && names.every((name) => row[name] !== name));
}

function isColumnName(name: string): boolean {
  return COLUMN_NAME.test(name) && name.split(" ").length <= 4 && !PROSE_OR_CODE.test(name);
}

function isYaml(text: string): boolean {
  const lines = readLines(startOf(text));
  if (lines.length < 2 || lines.some((line) => line.startsWith("##"))) return false;
  if (!OPENS_YAML.test(lines.find((line) => !line.startsWith("#")) ?? "")) return false;
  if (!/^[ -]/m.test(text)) return false;
  const value = parseText("yaml", text);
  const records = Array.isArray(value) ? value : [value];
  if (!records.every(hasYamlKeys)) return false;
  // Flat pairs are as likely a report, and a list of single pairs is Markdown's bullets.
  if (records.some(holdsObject)) return true;
  return Array.isArray(value) && records.every((record) => Object.keys(record ?? {}).length > 1);
}

function hasYamlKeys(value: unknown): boolean {
  return isObject(value) && Object.keys(value).every((key) => YAML_KEY.test(key));
}

function holdsObject(value: unknown): boolean {
  return isObject(value) && Object.values(value).flat().some(isObject);
}
