import type { Span } from "../span.js";
import { personSpan } from "./person-span.js";
import { PARTICLES, PRODUCTS } from "./vocabulary.js";
import { traitsOf } from "./word-table.js";

const WORD = String.raw`\p{L}[\p{L}\p{M}]{0,24}(?:['’-]\p{L}{2,24})?`;
const WORDS = new RegExp(String.raw`(?: {1,2}${WORD}(?![\p{L}\d_@\\])){1,4}`, "uy");
const NAMING = `(?:(?:my|his|her)(?: full| first| last| middle| family)?|first|last) (?:sur)?name(?: is|['’]s):?`;
const INTRODUCTION = new RegExp(String.raw`\b(?:(${NAMING})|i['’]?m|i am|this is)(?= )`, "gi");

/** Names after "my name is", in any case, and full names in lower case after "I'm". */
export function findIntroduced(text: string): Span[] {
  return Array.from(text.matchAll(INTRODUCTION)).flatMap(({ 0: phrase, 1: naming, index }) => {
    const words = wordsAt(text, index + phrase.length);
    return naming ? leadingName(words) : leadingFullName(words);
  });
}

function wordsAt(text: string, start: number): Span[] {
  WORDS.lastIndex = start;
  const words = WORDS.exec(text)?.[0].matchAll(/\S+/g) ?? [];
  return Array.from(words, ({ 0: word, index }) => personSpan("name", start + index, word));
}

function leadingName(spans: readonly Span[]): Span[] {
  const name: Span[] = [];
  for (const span of spans) {
    const word = String(span.value);
    const isLink = name.length > 0 && (PARTICLES.has(word) || /^[A-HJ-Z]$/.test(word));
    if (isLink) continue;
    if (!canBeName(word, name.length)) break;
    name.push(span);
  }
  const isModel = name.length === 1 && name[0]?.value === "Claude";
  return isModel ? [] : name;
}

/** "My name is not on the list" names nobody. */
function canBeName(word: string, position: number): boolean {
  if (word.length < 2 || /^i['’]/i.test(word)) return false;
  const { ordinary, common, frequentGiven, frequentSurname } = traitsOf(word);
  if (!ordinary) return true;
  if (/^\p{Lu}\p{Ll}/u.test(word)) return position < 2 || !common || frequentSurname;
  return position === 0 ? frequentGiven || frequentSurname : position === 1 && frequentSurname;
}

function leadingFullName(spans: readonly Span[]): Span[] {
  const [first = "", second = ""] = spans.map(({ value }) => String(value));
  const [given, family] = [traitsOf(first), traitsOf(second)];
  if (!given.given || given.common || PRODUCTS.has(first.toLowerCase())) return [];
  const isSurname = family.frequentSurname || (family.surname && !family.ordinary);
  return isSurname && (given.frequentGiven || !given.ordinary) ? spans.slice(0, 2) : [];
}
