import type { Span } from "../span.js";
import { type Candidate, candidatesIn, isClearGiven, isHonorific, isTitle } from "./candidates.js";
import { personSpan } from "./person-span.js";
import { runsOf, type Word } from "./runs.js";
import {
  hasPronoun,
  isCode,
  isTechnical,
  ownsOrActs,
  pointsToPerson,
  pointsToThing,
  type Surroundings,
  startsSentence,
  suitsPlace,
  surroundingsOf,
} from "./surroundings.js";
import { NOT_ALONE, PLACE_OPENERS, PRODUCTS, THING_ENDINGS } from "./vocabulary.js";
import { traitsOf } from "./word-table.js";

const PEOPLE_OR_FAITH = /(?:ese|ites?|ians?|ans|ish|ists?|[^aeiou]i|qi)$/;

/** Names that are written with capitals, a span for each word. Initials are left. */
export function findNames(text: string): Span[] {
  const spans: Span[] = [];
  for (const run of runsOf(text)) {
    for (const candidate of candidatesIn(run)) {
      if (isName(text, candidate)) spans.push(...spansOf(text, candidate.words));
    }
  }
  return spans;
}

/** A particle goes with the word after it, since `de Souza` is one last name. */
function spansOf(text: string, words: readonly Word[]): Span[] {
  return words.flatMap((word, at) => {
    if (word.initial) return [];
    const gap = text.slice(words[at - 1]?.end ?? word.start, word.start);
    const start = word.start - gap.replace(/^[.\s]+/, "").length;
    return personSpan("name", start, text.slice(start, word.end));
  });
}

function isName(text: string, candidate: Candidate): boolean {
  const { words, first, last, previous, next } = candidate;
  if (isHonorific(previous) && !previous?.capitals) return true;
  if (PLACE_OPENERS.has(previous?.lower ?? "") || PLACE_OPENERS.has(first.lower)) return false;
  if (THING_ENDINGS.has(next?.lower ?? "")) return false;
  const range = { start: first.start, end: last.end };
  if (words.length === 1) {
    return canStandAlone(first) && isLoneName(candidate, surroundingsOf(text, range));
  }
  if (traitsOf(text.slice(range.start, range.end)).place) return false;
  if (words.some(({ lower }) => PRODUCTS.has(lower))) return first.given && last.frequentSurname;
  if (first.capitals) return isNameInCapitals(first, last);
  return isFullName(candidate, surroundingsOf(text, range));
}

/** Headings and constants are in capitals too, so both words must be listed. */
function isNameInCapitals(first: Word, last: Word): boolean {
  if (first.frequentGiven && last.frequentSurname) return !(first.common && last.common);
  return first.given && !first.common && last.surname && !last.common;
}

function isFullName(candidate: Candidate, around: Surroundings): boolean {
  const { first, last, previous } = candidate;
  if (isTitle(previous) || pointsToPerson(around)) return true;
  if (pointsToThing(around)) return first.frequentGiven && !first.place && last.frequentSurname;
  if (last.frequentSurname && (first.frequentGiven || (first.given && !last.common))) return true;
  if (isClearGiven(first) && last.surname && !last.ordinary) return true;
  return !isCode(around) && isLikelyFullName(candidate, around);
}

/** For words that the lists do not settle, such as `Mark Quenby` and `Oyelaran Smith`. */
function isLikelyFullName({ first, last }: Candidate, around: Surroundings): boolean {
  if (first.place && (last.place || !first.given)) return false;
  if (isClearGiven(first) || (first.frequentGiven && !last.ordinary)) return true;
  if (isTechnical(around)) return false;
  if (!first.common && first.surname && isClearSurname(last)) return true;
  return first.ordinary ? opensName(first, last) : endsName(first, last);
}

const isClearSurname = (word: Word): boolean =>
  word.frequentSurname || (word.surname && !word.common);

/** Whether an English word is the given name here, as in `Summer Okonkwo`. */
function opensName(first: Word, last: Word): boolean {
  if (first.frequentGiven) return true;
  return first.given && !last.ordinary && (last.surname || !first.common);
}

/** Whether the word after one that is no English and no listed given name makes a name of it. */
function endsName(first: Word, last: Word): boolean {
  if (last.frequentSurname) return !last.common;
  return !last.ordinary && !last.place && (first.surname || !first.proper);
}

function canStandAlone(word: Word): boolean {
  if (PRODUCTS.has(word.lower) || NOT_ALONE.has(word.lower)) return false;
  if (!word.capitals) return true;
  return word.frequentGiven && !word.ordinary && !word.place && word.text.length > 3;
}

function isLoneName(candidate: Candidate, around: Surroundings): boolean {
  const { first: word, previous, next } = candidate;
  if (around.quoted || isCode(around) || pointsToThing(around)) return false;
  if (isTitle(previous)) return true;
  if (pointsToPerson(around)) return canBeAddressed(word);
  if (word.place) return isPlaceUsedAsName(word, around);
  if (word.frequentGiven && !word.common) return true;
  if (isTechnical(around) || (next && !next.initial)) return false;
  return word.ordinary ? !previous && isWordUsedAsName(word, around) : isRareName(word, around);
}

function canBeAddressed(word: Word): boolean {
  if (word.frequentGiven) return true;
  if (word.place || namesPeople(word)) return false;
  return !word.common || word.frequentSurname;
}

/** `Charlotte` is a city until something says otherwise. */
function isPlaceUsedAsName(word: Word, around: Surroundings): boolean {
  if (word.region || !word.frequentGiven || suitsPlace(around)) return false;
  return ownsOrActs(around) || hasPronoun(around);
}

/** `Bill` and `Baker` are names only where nothing else explains the capital. */
function isWordUsedAsName(word: Word, around: Surroundings): boolean {
  if (word.common && startsSentence(around)) return false;
  return word.frequentGiven || ownsOrActs(around) || hasPronoun(around);
}

/** A word on no list is as likely a product, so it needs a hint. */
function isRareName(word: Word, around: Surroundings): boolean {
  if (word.text.length <= 2 || namesPeople(word)) return false;
  return word.given || word.surname || (!word.proper && hasPronoun(around));
}

/** Such as `Lebanese` and `Iraqi`. */
function namesPeople(word: Word): boolean {
  return word.proper && !word.surname && !word.given && PEOPLE_OR_FAITH.test(word.lower);
}
