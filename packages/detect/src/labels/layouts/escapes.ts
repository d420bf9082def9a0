import { ESCAPE } from "../../json/tokens.js";

/** How a layout writes the characters that would end a value. */
export interface Escapes {
  readonly pattern: RegExp;
  readonly decode: (sequence: string) => string;
}

const CONTROLS: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };
const NAMED: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: "\xa0",
};

export const JSON_ESCAPES: Escapes = {
  pattern: ESCAPE,
  decode: (sequence) => JSON.parse(`"${sequence}"`),
};

/** Between single quotes: a backslash as code has it, and a doubled quote as SQL and YAML do. */
export const SINGLE_QUOTED: Escapes = {
  pattern: /'\\''|''|\\['"\\nrt]/g,
  decode: (sequence) => CONTROLS[sequence.slice(-1)] ?? sequence.slice(-1),
};

export const CSV_ESCAPES: Escapes = { pattern: /""/g, decode: () => '"' };

export const ENTITIES: Escapes = {
  pattern: /&(?:amp|lt|gt|quot|apos|nbsp|#\d{1,6}|#x[\da-fA-F]{1,5});/g,
  decode(sequence) {
    const name = sequence.slice(1, -1);
    return NAMED[name] ?? String.fromCodePoint(Number(name.replace("#", "0")));
  },
};

export const QUERY_ESCAPES: Escapes = {
  pattern: /\+|%[0-7][\da-f]|(?:%[89a-f][\da-f]){2,96}/gi,
  decode: (sequence) => new URLSearchParams(`=${sequence}`).get("") ?? sequence,
};

/** A text with its escapes undone. */
export const undo = (written: string, { pattern, decode }: Escapes): string =>
  written.replace(pattern, decode);
