import { type Layer, layerOf } from "../unescaped.js";
import { COLOUR, isColour } from "./colours.js";

/** The bytes of one character in UTF-8, as Python and Git write them. */
const BYTES = String.raw`\\x[c-f][\da-f](?:\\x[89ab][\da-f]){1,3}|\\3[0-7]{2}(?:\\2[0-7]{2}){1,3}`;
const BACKSLASH = String.raw`\\(?:u[\da-f]{4}|u\{[\da-f]{1,5}\}|x[\da-f]{2}|[bfnrt]|[^a-z\d])`;
const PERCENT = String.raw`%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}`;
const ENTITY = String.raw`&(?:#\d{1,6}|#x[\da-f]{1,5}|[a-z]{2,6});`;
const ESCAPE = new RegExp([COLOUR, BYTES, BACKSLASH, PERCENT, ENTITY].join("|"), "gi");
const WRAP = /(?<=[\p{L}\d])(?: ?\r\n[ \t]*| ?\n[ \t]+| \n)(?=[\p{L}\d])/gu;
const MAX_LEVELS = 3;

const mapOf = (entries: Record<string, string>) => new Map(Object.entries(entries));
const CONTROLS = mapOf({ b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" });
const MARKS = mapOf({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", rsquo: "’", nbsp: " " });
const LETTERS = mapOf({ szlig: "ß", oslash: "ø", Oslash: "Ø", aelig: "æ" });
const ACCENTS = mapOf({
  grave: "\u0300",
  acute: "\u0301",
  circ: "\u0302",
  tilde: "\u0303",
  uml: "\u0308",
  ring: "\u030a",
  caron: "\u030c",
  cedil: "\u0327",
});

/** A text as it is, and then with each further level of colours, backslashes, percent signs and entities undone. */
export function readingsOf(text: string): Layer[] {
  const readings: Layer[] = [];
  let reading: Layer | undefined = layerOf(text);
  while (reading) {
    readings.push(reading);
    reading = readings.length > MAX_LEVELS ? undefined : undoOneLevel(reading);
  }
  return readings;
}

/** A text with one space where a line was wrapped, if that took more than one character. */
export function unwrapped(reading: Layer): Layer | undefined {
  return rewritten(reading, WRAP, () => " ");
}

function undoOneLevel(reading: Layer): Layer | undefined {
  const { text } = reading;
  if (!/[\\%&]/.test(text) && !text.includes("\x1b")) return undefined;
  return rewritten(reading, ESCAPE, meaningOf);
}

/** A layer with each match rewritten, if that changes any. */
export function rewritten(
  { text, locate }: Layer,
  pattern: RegExp,
  rewrite: (written: string) => string | undefined,
): Layer | undefined {
  // For each escape: where it ends in the result, and how much shorter the text has become by then.
  const ends: number[] = [];
  const shifts: number[] = [];
  const undone = text.replace(pattern, (written: string, at: number) => {
    const meant = rewrite(written) ?? written;
    if (meant === written) return written;
    const shift = (shifts.at(-1) ?? 0) + written.length - meant.length;
    ends.push(at + written.length - shift);
    shifts.push(shift);
    return meant;
  });
  if (ends.length === 0) return undefined;
  return { text: undone, locate: (at) => locate(at + (shifts[countUpTo(ends, at) - 1] ?? 0)) };
}

function countUpTo(sorted: readonly number[], most: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) <= most) low = middle + 1;
    else high = middle;
  }
  return low;
}

function meaningOf(written: string): string | undefined {
  if (isColour(written)) return "";
  if (written.startsWith("&")) return entityOf(written.slice(1, -1));
  if (written.startsWith("%")) return percentOf(written);
  if (written.length > 2) return codesOf(written);
  const character = written.charAt(1);
  return /[A-Z]/.test(character) ? undefined : (CONTROLS.get(character) ?? character);
}

/** Several codes are read as UTF-8 if they can be. */
function codesOf(written: string): string {
  const codes = written
    .split("\\")
    .slice(1)
    .map((code) => Number(/^\d/.test(code) ? `0o${code}` : `0x${code.replace(/[ux{}]/gi, "")}`));
  const asBytes = codes.map((code) => `%${code.toString(16)}`).join("");
  return (codes.length > 1 && percentOf(asBytes)) || String.fromCodePoint(...codes);
}

function entityOf(name: string): string | undefined {
  if (name.startsWith("#")) return String.fromCodePoint(Number(`0${name.slice(1)}`));
  const accent = ACCENTS.get(name.slice(1));
  return accent ? (name.charAt(0) + accent).normalize() : (MARKS.get(name) ?? LETTERS.get(name));
}

function percentOf(written: string): string | undefined {
  try {
    return decodeURIComponent(written);
  } catch {
    return undefined;
  }
}
