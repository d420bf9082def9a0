import type { Span } from "../span.js";
import { personSpan } from "./person-span.js";
import { NOT_ALONE, PLACE_OPENERS, PRODUCTS } from "./vocabulary.js";
import { traitsOf } from "./word-table.js";

/** It starts at the mark and looks back, which is much faster than trying every word. */
const ID = /[_.](?<=\b(?<![$.])([a-z]{2,20}).)([a-z]{2,20})([_.]?\d{1,10})?(?![\w(@\\]|\.\d)/gi;
const CALLED_ID = /\b(?:user ?(?:name|id)|user_id|login)(?: is|["']?:)? ["']?$/i;
const REACH = 20;

/** Ids that are made of a given name and a surname, such as `mia_li_3668` and `omar.rossi`. */
export function findIds(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: rest, 1: first = "", 2: last = "", 3: number, index } of text.matchAll(ID)) {
    const start = index - first.length;
    const isCalledId = () => CALLED_ID.test(text.slice(Math.max(0, start - REACH), start));
    const isName = number ? isNumberedName(first, last, isCalledId) : isBareName(first, last);
    if (isName) spans.push(personSpan("id", start, first + rest));
  }
  return spans;
}

function isNumberedName(first: string, last: string, isCalledId: () => boolean): boolean {
  const [given, family] = [traitsOf(first), traitsOf(last)];
  if (given.frequentGiven && family.frequentSurname) return true;
  if (isCalledId()) return given.given || family.surname || !(given.ordinary || family.ordinary);
  if (family.frequentSurname && !family.common && !given.ordinary) return !isOther(first);
  if (!given.given || (given.common && !given.frequentGiven) || isOther(first)) return false;
  if (family.surname) return !given.ordinary || !family.common;
  return given.frequentGiven && !given.ordinary && !family.ordinary;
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
