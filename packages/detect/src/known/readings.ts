import { type Layer, layerOf } from "../unescaped.js";

const BACKSLASH = String.raw`\\(?:u[\da-f]{4}|x[\da-f]{2}|[bfnrt]|[^a-z\d])`;
const PERCENT = String.raw`%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}`;
const ENTITY = String.raw`&(?:#\d{1,6}|#x[\da-f]{1,5}|[a-z]{2,6});`;
const ESCAPE = new RegExp([BACKSLASH, PERCENT, ENTITY].join("|"), "gi");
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
  cedil: "\u0327",
});

/** A text as it is, and then with each further level of backslashes, percent signs and entities undone. */
export function readingsOf(text: string): Layer[] {
  const readings: Layer[] = [];
  let reading: Layer | undefined = layerOf(text);
  while (reading) {
    readings.push(reading);
    reading = readings.length > MAX_LEVELS ? undefined : undoOneLevel(reading);
  }
  return readings;
}

function undoOneLevel({ text, locate }: Layer): Layer | undefined {
  if (!/[\\%&]/.test(text)) return undefined;
  // For each escape: where it ends in the result, and how much shorter the text has become by then.
  const ends: number[] = [];
  const shifts: number[] = [];
  const undone = text.replace(ESCAPE, (written: string, at: number) => {
    const meant = meaningOf(written) ?? written;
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
  if (written.startsWith("&")) return entityOf(written.slice(1, -1));
  if (written.startsWith("%")) return percentOf(written);
  if (written.length > 2) return String.fromCharCode(Number(`0x${written.slice(2)}`));
  const character = written.charAt(1);
  return /[A-Z]/.test(character) ? undefined : (CONTROLS.get(character) ?? character);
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
