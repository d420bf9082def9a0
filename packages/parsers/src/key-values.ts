import type { JsonObject } from "@factgate/path";
import { setOwn } from "@factgate/path/internal";
import { splitLines } from "./lines.js";

const BULLET = /^(?:[-*+•]|\d{1,9}[.)])\s+/;
/** `**Name**: value` and `**Name:** value`. In `__name__: value` the underscores are the name's. */
const BOLD_NAME = /^\*\*([^:*]{1,80})(?:\*\*:|:\*\*)|^__([^:]{1,80}):__/;
/** A space after the colon tells a name from a time, an address or a path. */
const PLAIN_NAME = /^([^\s:#{["<|>`][^:]{0,79}):(?=\s|$)/;
/** Lists of HTTP headers go without that space. */
const TIGHT_NAME = /^([A-Za-z][\w-]{1,79}):(?!\/\/|:)/;

/** An object for each run of `Name: value` lines. A name that repeats starts the next. */
export function readKeyValues(text: string): JsonObject[] | undefined {
  const records: JsonObject[] = [];
  for (const line of splitLines(text)) {
    const pair = pairIn(line.trim());
    if (!pair) continue;
    let record = records.at(-1);
    if (!record || Object.hasOwn(record, pair.name)) {
      record = {};
      records.push(record);
    }
    setOwn(record, pair.name, pair.value);
  }
  return records.length > 0 ? records : undefined;
}

function pairIn(line: string): { name: string; value: string } | undefined {
  const item = line.replace(BULLET, "");
  const content = withoutBold(item);
  const bold = BOLD_NAME.exec(content);
  const match = bold ?? PLAIN_NAME.exec(content) ?? (item !== line && TIGHT_NAME.exec(content));
  if (!match) return undefined;
  return {
    name: (match[1] ?? match[2] ?? "").trim(),
    value: withoutBold(content.slice(match[0].length).trim()),
  };
}

function withoutBold(text: string): string {
  const isBold = /^\*\*[^*]/.test(text) && text.indexOf("**", 2) === text.length - 2;
  return isBold ? text.slice(2, -2) : text;
}
