import { matchFrom } from "../../patterns.js";
import { JSON_ESCAPES, SINGLE_QUOTED } from "./escapes.js";
import { endOfLine, trimmed, type Value } from "./field.js";

/** A string, and the offset after its closing quote. */
export interface Quoted {
  readonly value: Value;
  readonly next: number;
}

const OPENING = /[bruNE]?("""|'''(?!')|["'`])/y;
/** An escape, a line break or a quote. */
const MARK = /\\.|\n|["'`]/gs;
const MARK_IN_SINGLE_QUOTES = /\\.|\n|'\\''|''?/gs;
/** A string of several lines closes at the end of one, or of an item. Any other quote is a stray. */
const AFTER_LINES = /[ \t]*(?:[,;)\r\n]|$)/y;
const MAX_LINES = 100;

/** The string that opens at an offset, if one does. One that never closes ends with its line. */
export function readQuoted(text: string, offset: number): Quoted | undefined {
  const [opening, quote] = matchFrom(OPENING, text, offset) ?? [];
  if (!opening || !quote) return undefined;
  const start = offset + opening.length;
  const escapes = quote === '"' ? JSON_ESCAPES : SINGLE_QUOTED;
  const close = closingOf(text, start, quote);
  const end = close ?? trimmed(text, start, endOfLine(text, start), "quoted").end;
  const next = close === undefined ? end : end + quote.length;
  return { value: { start, end, form: "quoted", escapes }, next };
}

function closingOf(text: string, start: number, quote: string): number | undefined {
  let lines = 0;
  const marks = quote === "'" ? MARK_IN_SINGLE_QUOTES : MARK;
  let mark = matchFrom(marks, text, start);
  for (; mark && lines < MAX_LINES; mark = marks.exec(text)) {
    if (mark[0] === "\n") lines++;
    if (mark[0].length > 1 || !text.startsWith(quote, mark.index)) continue;
    const closes = lines === 0 || matchFrom(AFTER_LINES, text, mark.index + quote.length);
    return closes ? mark.index : undefined;
  }
  return undefined;
}
