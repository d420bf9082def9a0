import { rewritten } from "../known/readings.js";
import { oneOf } from "../patterns.js";
import { withoutOverlaps } from "../span.js";
import { type Layer, layerOf } from "../unescaped.js";
import { type EntrySpan, findEntries, type Position } from "./find-entries.js";

const LITERAL = /[{,]\s*(?:'[^'\n]{1,200}'|[\p{L}_$][\p{L}\d_$]*)\s*:/u;
const STRING = /(?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*"/gu;
const TOKEN = oneOf(
  "gu",
  /[{}]/u,
  STRING,
  /'(?<![\p{L}\d\\]')[^'\\\n]*(?:\\.[^'\\\n]*)*'/u,
  /[\p{L}_$](?<=[{,]\s{0,80}.)[\p{L}\d_$]*(?=:)/u,
);

/** As {@link findEntries}, for the literals of Python and JavaScript, also inside a string. */
export function findLiteralEntries<Place extends Position<Place>>(
  text: string,
  start: Place,
): EntrySpan<Place>[] {
  if (!text.includes("{") || !LITERAL.test(text)) return [];
  const spans = entriesIn(text, 0, start);
  for (const { 0: string, index } of text.matchAll(STRING)) {
    if (!LITERAL.test(string)) continue;
    for (const span of entriesIn(string.slice(1, -1), index + 1, start)) spans.push(span);
  }
  return [...withoutOverlaps(spans)];
}

function entriesIn<Place extends Position<Place>>(text: string, offset: number, start: Place) {
  const json = asJson(text);
  if (!json) return [];
  return findEntries(json.text, start).map((span) => ({
    ...span,
    start: offset + json.locate(span.start),
    end: offset + json.locate(span.end),
  }));
}

/** A text with JSON's quotes around each key and string between braces, if any lacks them. */
function asJson(text: string): Layer | undefined {
  let depth = 0;
  return rewritten(layerOf(text), TOKEN, (token) => {
    if (token === "{") depth++;
    else if (token === "}") depth = Math.max(0, depth - 1);
    else if (depth > 0 && !token.startsWith('"')) return quoted(token);
    return token;
  });
}

function quoted(token: string): string {
  const inside = token.startsWith("'") ? token.slice(1, -1) : token;
  return `"${inside.replaceAll('"', "'")}"`;
}
