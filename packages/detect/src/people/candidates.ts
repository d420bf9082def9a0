import type { Word } from "./runs.js";
import { HONORIFICS, NOT_ALONE, OFFICES, THING_ENDINGS } from "./vocabulary.js";

/** Words that could be one name, and their neighbours in the run. */
export interface Candidate {
  readonly words: readonly Word[];
  readonly first: Word;
  readonly last: Word;
  readonly previous: Word | undefined;
  readonly next: Word | undefined;
}

const MAX_WORDS = 5;

/** A given name that is no English word. */
export const isClearGiven = (word: Word): boolean => word.given && !word.ordinary;

export const isHonorific = (word: Word | undefined): boolean => HONORIFICS.has(word?.lower ?? "");

export const isTitle = (word: Word | undefined): boolean =>
  isHonorific(word) || OFFICES.has(word?.lower ?? "");

/** The stretches of a run that could be names, by their words alone. */
export function* candidatesIn(run: readonly Word[]): Generator<Candidate> {
  let free = 0;
  for (const [at, first] of run.entries()) {
    const previous = run[at - 1];
    if (at < free || !canStart(first, previous)) continue;
    const words = longestName(first, run.slice(at + 1, at + MAX_WORDS));
    free = at + words.length;
    yield { words, first, last: words.at(-1) ?? first, previous, next: run[free] };
  }
}

function canStart(word: Word, previous: Word | undefined): boolean {
  if (word.initial) return false;
  if (isHonorific(previous)) return word.surname || !(word.common || isTitle(word));
  if (isTitle(word) || THING_ENDINGS.has(word.lower)) return false;
  if (!word.common) return word.given || word.surname || !word.ordinary;
  if (word.frequentGiven || word.frequentSurname) return true;
  return isTitle(previous) ? word.surname : word.given && word.text.length > 3;
}

function longestName(first: Word, rest: readonly Word[]): Word[] {
  const name = [first];
  if (first.common && !first.given) return name;
  for (const word of rest) {
    const isSecond = name.slice(1).every(({ initial }) => initial);
    if (!word.initial && !canFollow(word, first, isSecond)) break;
    name.push(word);
  }
  return name.slice(0, name.findLastIndex(({ initial }) => !initial) + 1);
}

function canFollow(word: Word, first: Word, isSecond: boolean): boolean {
  if (word.capitals !== first.capitals || isHonorific(word)) return false;
  if (THING_ENDINGS.has(word.lower) || NOT_ALONE.has(word.lower)) {
    return isSecond && word.frequentSurname && isClearGiven(first);
  }
  // In "Will Maria come?" the name starts at the second word.
  if (first.common && !first.frequentGiven && word.frequentGiven) return false;
  if (word.frequentSurname || word.frequentGiven || !word.ordinary) return true;
  if (!isSecond || (first.common && !first.frequentGiven)) return false;
  return word.surname || (!word.common && isClearGiven(first));
}
