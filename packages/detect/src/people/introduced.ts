import { matchesOf } from "../patterns.js";
import type { Span } from "../span.js";
import { personSpan } from "./person-span.js";
import { HONORIFICS, OFFICES, PARTICLES, PRODUCTS } from "./vocabulary.js";
import { traitsOf } from "./word-table.js";

const PARTICLE = `(?:${[...PARTICLES].join("|")}) `;
const WORD = String.raw`(?:${PARTICLE}){0,2}\p{L}[\p{L}\p{M}]{0,24}(?:['’-]\p{L}{2,24})?`;
const WORDS = new RegExp(String.raw`(?: {1,2}${WORD}(?![\p{L}\d_@\\])){1,4}`, "uy");
const EACH_WORD = new RegExp(WORD, "gu");
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
const INITIAL = /^[A-HJ-Z]$/;
const WHOSE = "(?:my|his|her)(?: full| first| last| middle| family)?";
const NAMING = `(?:${WHOSE}|first|last) (?:sur)?name(?: is:?|['’]s|:)`;
const INTRODUCTION = new RegExp(String.raw`\b(?:(${NAMING})|i['’]?m|i am|this is)(?= )`, "gi");

/** Names after "my name is", in any case, and full names after "I'm". */
export function findIntroduced(text: string): Span[] {
  return matchesOf(INTRODUCTION, text).flatMap(({ 0: phrase, 1: naming, index }) => {
    const words = wordsAt(text, index + phrase.length);
    return naming ? leadingName(words) : leadingFullName(words);
  });
}

function wordsAt(text: string, start: number): Span[] {
  WORDS.lastIndex = start;
  const words = WORDS.exec(text)?.[0].matchAll(EACH_WORD) ?? [];
  return Array.from(words, ({ 0: word, index }) => personSpan("name", start + index, word));
}

function leadingName(spans: readonly Span[]): Span[] {
  const words = spans.filter(
    ({ value }) => !INITIAL.test(String(value)) && !HONORIFICS.has(String(value).toLowerCase()),
  );
  const end = words.findIndex(({ value }, position) => !canBeName(String(value), position));
  const name = end === -1 ? words : words.slice(0, end);
  const isModel = name.length === 1 && name[0]?.value === "Claude";
  return isModel ? [] : name;
}

/** "My name is not on the list" names nobody. */
function canBeName(word: string, position: number): boolean {
  if (word.length < 2 || /^i['’]/i.test(word)) return false;
  const { ordinary, common, frequentGiven, frequentSurname } = traitsOf(word);
  if (!ordinary) return true;
  if (CAPITALISED.test(word)) return position < 2 || !common || frequentSurname;
  return position === 0 ? frequentGiven || frequentSurname : position === 1 && frequentSurname;
}

function leadingFullName(spans: readonly Span[]): Span[] {
  const [first = "", second = ""] = spans.map(({ value }) => String(value));
  const [given, family] = [traitsOf(first), traitsOf(second)];
  if (given.common || given.place || isOther(first)) return [];
  const isSurname = family.frequentSurname || (family.surname && !family.ordinary);
  const isGiven = given.frequentGiven || (given.given && !given.ordinary);
  const hasCapitals = CAPITALISED.test(first) && CAPITALISED.test(second);
  return isSurname && (isGiven || (hasCapitals && !family.common)) ? spans.slice(0, 2) : [];
}

function isOther(word: string): boolean {
  return [HONORIFICS, OFFICES, PRODUCTS].some((words) => words.has(word.toLowerCase()));
}
