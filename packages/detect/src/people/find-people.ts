import { handleAround } from "../handle.js";
import type { Span } from "../span.js";
import { findUnescaped } from "../unescaped.js";
import { findAddresses } from "./addresses.js";
import { findBirthDates } from "./birth-dates.js";
import { findIds } from "./ids.js";
import { findIntroduced } from "./introduced.js";
import { findInvertedNames } from "./inverted-names.js";
import { findKoreanNames } from "./korean-names.js";
import { findNames } from "./names.js";

const FINDERS = [
  findAddresses,
  findBirthDates,
  findIds,
  findIntroduced,
  findInvertedNames,
  findKoreanNames,
  findNames,
];

/**
 * What is a person's in prose, in order: each word of a `name`, the street line of an `address`, a
 * `dob`, and an `id` that is made of a name. Prose inside JSON strings is read too.
 *
 * @example
 * findPeople("Ask Mia Li.").map(({ value }) => value); // ["Mia", "Li"]
 */
export function findPeople(text: string): Span[] {
  const spans = findUnescaped(text, (layer) => FINDERS.flatMap((find) => find(layer)));
  return spans.filter(({ start }) => !handleAround(text, start));
}
