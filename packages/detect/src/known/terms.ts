// Which texts a hidden value makes known, and how far each of them reaches.
import { MAX_NESTING } from "../json/scan-json.js";
import { personhoodUnder } from "../labels/people.js";
import { SECRET } from "../span.js";
import { readingsOf } from "./readings.js";

/** A value that is hidden. */
export interface Known {
  readonly kind: string;
  readonly value: unknown;
  /** It was only guessed from prose. */
  readonly isGuess?: boolean | undefined;
}

/** From the narrowest: only as `Will` or as it was read; with any first capital; as any word; inside a word too. */
export const REACHES = ["title", "capital", "word", "inside"] as const;
export type Reach = (typeof REACHES)[number];

/** One text to look for. */
export interface Term {
  readonly text: string;
  readonly reach: Reach;
  readonly isName: boolean;
}

export type WordTest = (lowerCase: string) => boolean;

export const MIN_INSIDE_LENGTH = 8;
const MIN_LENGTH = 4;
const MIN_LINE_LENGTH = 8;
const PLACEHOLDER = /^(?:true|false|null|none|undefined|unknown|[^\p{L}\p{N}]*)$/iu;
const TITLE =
  /^(?:mrs?|ms|miss|dr|prof|sir|jr|sr|ii+|v[ao]n|de[lnr]?|d[ai]|l[ae]|bin|al|the|and|of)$/i;
const WITHOUT_CAPITALS = /^\p{Lo}+$/u;
/** Nine digits or more, such as a phone's. A date has fewer. */
const GROUPED_NUMBER = /^\+?(?:[ ()-]{0,2}\d){9,19}$/;
/** No country's code is the start of another's, so its first digits tell its length. */
const COUNTRY_CODE =
  /^\+(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})[ -]?(?:\(0\) ?)?/;
const MIN_NATIONAL_DIGITS = 8;
const NAME_KIND = /names?$|^(?:first|last|given|family)$/i;

/** The value itself, and each part of it that tells by itself. */
export function termsOf({ kind, value, isGuess }: Known, isWord: WordTest): Term[] {
  const terms = leavesOf(value, kind, 0).flatMap(({ text, label }) => {
    const isName = kind !== SECRET && isNameKind(label);
    const parts = new Set([text, ...(isName ? wordsOf(text) : linesOf(text))]);
    return [...parts].flatMap((part): Term[] => {
      const reach = isName ? reachOfName(part, isWord, isGuess) : reachOf(part, kind, isWord);
      return reach && !PLACEHOLDER.test(part) ? [{ text: part, reach, isName }] : [];
    });
  });
  const json = typeof value === "object" ? jsonOf(value) : "";
  return json.length > MIN_LENGTH
    ? [...terms, { text: json, reach: "word", isName: false }]
    : terms;
}

function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // What cannot be written will not turn up as text.
    return "";
  }
}

/** A database pads a column and prose does not, so each text is trimmed. */
function leavesOf(value: unknown, label: string, depth: number): { text: string; label: string }[] {
  if (typeof value === "string" || typeof value === "number") {
    return [{ text: String(value).trim(), label }];
  }
  if (typeof value !== "object" || value === null || depth > MAX_NESTING) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf(inner, Array.isArray(value) ? label : key, depth + 1),
  );
}

function isNameKind(kind: string): boolean {
  return NAME_KIND.test(kind) || personhoodUnder(kind, "unlikely") === "certain";
}

/** A login or an address under such a kind has no words of its own. */
function wordsOf(name: string): string[] {
  if (!/^[\p{L}\p{M}\s,.'’-]{1,100}$/u.test(name)) return [];
  return name.split(/[\s,.-]+/).filter((word) => !TITLE.test(word));
}

function linesOf(text: string): string[] {
  if (!text.includes("\n")) return [];
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.length >= MIN_LINE_LENGTH && !line.startsWith("-----"));
}

function reachOfName(name: string, isWord: WordTest, isGuess = false): Reach | undefined {
  if (name.length < (/\p{L}/u.test(name) ? 2 : MIN_LENGTH)) return undefined;
  if (WITHOUT_CAPITALS.test(name)) return "word";
  if (name.length === 2 || isWord(name.toLowerCase())) return "title";
  return isGuess ? "capital" : "word";
}

function reachOf(text: string, kind: string, isWord: WordTest): Reach | undefined {
  if (text.length < MIN_LENGTH) {
    if (WITHOUT_CAPITALS.test(text)) return text.length > 1 ? "word" : undefined;
    // Whatever its label, `Ada` is probably a name.
    return /^\p{Lu}\p{Ll}{2}$/u.test(text) && !isWord(text.toLowerCase()) ? "capital" : undefined;
  }
  if (kind !== SECRET) return "word";
  if (/^[a-z]{1,9}$/.test(text)) return undefined;
  if (/^[A-Za-z]{1,9}$/.test(text) && isWord(text.toLowerCase())) return "title";
  return text.length >= MIN_INSIDE_LENGTH ? "inside" : "word";
}

/** The other ways to write a text, which no reading of the text around it undoes. */
export function aliasesOf(text: string): string[] {
  if (GROUPED_NUMBER.test(text)) return numberAliasesOf(text);
  if (/^[a-z\d][\w .@-]*$/i.test(text)) return [];
  const aliases = new Set([
    // SQL, and a shell's two ways. A reading takes the backslash out of the first.
    ...["''", "'''", `'"'"'`].map((quote) => text.replaceAll("'", quote)),
    text.replaceAll('"', '""'),
    text.replace(/^\+/, ""),
    text.normalize("NFC"),
    text.normalize("NFD"),
    text.replaceAll("ß", "ss"),
    // A reading also undoes what only looks like an escape in the value.
    ...readingsOf(text).map((reading) => reading.text),
  ]);
  return [...aliases].filter((alias) => alias !== text && alias.length >= MIN_LENGTH);
}

function numberAliasesOf(text: string): string[] {
  const aliases = [text.replace(/^\+/, ""), text.replace(/\D/g, ""), ...nationalFormsOf(text)];
  return aliases.filter((alias) => alias !== text);
}

/** A phone number as it is dialled in its own country. */
function nationalFormsOf(text: string): string[] {
  const national = text.replace(COUNTRY_CODE, "");
  const digits = national.replace(/\D/g, "");
  if (national === text || digits.length < MIN_NATIONAL_DIGITS) return [];
  return [national, digits, `0${national}`, `0${digits}`];
}
