import { matchesOf, textBefore } from "../patterns.js";
import type { Span } from "../span.js";
import { personSpan } from "./person-span.js";
import { NOT_ALONE, PLACE_OPENERS, PRODUCTS } from "./vocabulary.js";
import { type Traits, traitsOf } from "./word-table.js";

/** It starts at the mark and looks back, which is much faster than trying every word. */
const ID = /[_.](?<=\b(?<![$.])([a-z]{2,20}).)([a-z]{2,20})([_.]?\d{1,10})?(?![\w(@\\]|\.\d)/gi;
const CALLED_ID = /\b(?:user ?(?:name|id)|user_id|login)(?: is|["']?:)? ["']?$/i;
const LONG_NUMBER = /\d{3}/;
const REACH = 20;

/** Ids that are made of a given name and a surname, such as `mia_li_3668` and `omar.rossi`. */
export function findIds(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: rest, 1: first = "", 2: last = "", 3: number, index } of matchesOf(ID, text)) {
    const start = index - first.length;
    const isName = number
      ? isNumberedName(first, last, number) ||
        isAnnounced(textBefore(text, start, REACH), first, last)
      : isBareName(first, last);
    if (isName) spans.push(personSpan("id", start, first + rest));
  }
  return spans;
}

function isNumberedName(first: string, last: string, number: string): boolean {
  const [given, family] = [traitsOf(first), traitsOf(last)];
  if (given.frequentGiven && family.frequentSurname) return true;
  if (given.common || isOther(first)) return false;
  if (!LONG_NUMBER.test(number)) return given.given && family.surname && !family.common;
  // `key` is a surname, but `api_key_2024` is nobody.
  if (family.common) return family.frequentSurname && (given.given || first.length > 3);
  return family.frequentSurname || isEitherListed(given, family);
}

function isEitherListed(given: Traits, family: Traits): boolean {
  return given.given ? family.surname || !family.ordinary : family.surname && !given.ordinary;
}

/** After "username" or "user id", all will do but English words. */
function isAnnounced(before: string, first: string, last: string): boolean {
  if (!CALLED_ID.test(before)) return false;
  const [given, family] = [traitsOf(first), traitsOf(last)];
  return given.given || family.surname || !(given.ordinary || family.ordinary);
}

/** With no number it may as well be a variable, so both halves must be clear. */
function isBareName(first: string, last: string): boolean {
  const given = traitsOf(first);
  if (!given.given || given.common || first.length < 3 || isOther(first)) return false;
  const family = traitsOf(last);
  if (given.frequentGiven && family.frequentSurname) return true;
  const isGiven = given.frequentGiven || !given.ordinary;
  return isGiven && family.surname && !family.ordinary && last.length > 3;
}

function isOther(word: string): boolean {
  return [NOT_ALONE, PLACE_OPENERS, PRODUCTS].some((words) => words.has(word.toLowerCase()));
}
