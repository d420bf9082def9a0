import { isJson } from "@factgate/path/internal";
import { scanJson } from "./scan-json.js";
import { scanMarkup } from "./scan-markup.js";
import { scanShell } from "./scan-shell.js";
import { scanSql } from "./scan-sql.js";
import { scanText, scanUrl } from "./scan-text.js";
import type { Scanner } from "./scanner.js";

type Signs = readonly (readonly [RegExp, Scanner])[];

const BY_NAME: Signs = [
  [/(?:^|_)sql(?:_|$)/i, scanSql],
  [/^sql[A-Z]|[a-z](?:Sql|SQL)(?![a-z])/, scanSql],
  [/^(?:url|uri|href|endpoint)$/i, scanUrl],
  [/(?:^|_)(?:html|xml)(?:_|$)/i, scanMarkup],
];

const BY_ENDING: Signs = [
  [/\.sql$/i, scanSql],
  [/\.(?:ba|z)?sh$/i, scanShell],
  [/\.(?:json[cl]?|ndjson|ipynb)$/i, scanJson],
  [/\.(?:x?html?|xml|svg)$/i, scanMarkup],
];

/** "Select a plan from the list" and "Update your address" are prose. */
const BY_START: Signs = [
  [/^(?:SELECT|EXPLAIN|PRAGMA)\s|^(?:CALL|EXEC(?:UTE)?)\s+[\w.]+\s*[(@]/, scanSql],
  [/^select\s(?!the\s|your\s)(?:\s*['\d*]|.*\b(?:from|where)\b)/s, scanSql],
  [/^\(\s*select\s.*\b(?:from|where)\b/is, scanSql],
  [/^select\s.*[=*]|^(?:insert|replace|merge)\s+(?:or\s+\w+\s+)?into\s/is, scanSql],
  [
    /^(?:update\s+\S+\s+set|delete\s+from(?!\s+(?:the|your)\s)|(?:create|alter|drop)\s+(?:table|view))\s/i,
    scanSql,
  ],
  [/^with\s+(?:recursive\s+)?\w+\s*(?:\([^)]*\)\s*)?as\s*\(|^begin(?: transaction)?;/i, scanSql],
  [/^#!.*\b(?:ba|da|z)?sh\b|^(?:sudo|curl|echo|printf|grep|sed|ssh|bash|sh) /, scanShell],
  [/^[[\s]*\{\s*"/, scanJson],
  [/^<(?:[?!]|[a-z][\w:-]*(?:\s|\/?>))/i, scanMarkup],
  [/^(?:[a-z][a-z\d+]*:\/\/|mailto:|\/[^\s?]*\?)\S*$/i, scanUrl],
  [/^\w+=[^\s&]*(?:&\w+=[^\s&]*)+$/, scanUrl],
];

const SQL_COMMENTS = /^(?:\s*(?:--[^\n]*\n|\/\*.*?\*\/))+/s;
const CLOSING_TAG = /<\/[a-z][\w:-]*>/i;

export function scannerByEnding(file: string | undefined): Scanner | undefined {
  return firstFit(BY_ENDING, file ?? "");
}

/** The language of an argument: by its name, by its file's ending, or by how it starts. */
export function scannerFor(text: string, name: string, file: string | undefined): Scanner {
  const start = text.trimStart().replace(SQL_COMMENTS, "").trim();
  const scanner = firstFit(BY_NAME, name) ?? scannerByEnding(file) ?? firstFit(BY_START, start);
  if (scanner) return scanner;
  if (/^[[{]/.test(start) && isJson(start)) return scanJson;
  return file === undefined && CLOSING_TAG.test(text) ? scanMarkup : scanText;
}

function firstFit(signs: Signs, text: string): Scanner | undefined {
  return signs.find(([sign]) => sign.test(text))?.[1];
}
