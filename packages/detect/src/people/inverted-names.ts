import { matchesOf } from "../patterns.js";
import type { Span } from "../span.js";
import { personSpan } from "./person-span.js";
import { NOT_ALONE, PRODUCTS } from "./vocabulary.js";
import { traitsOf } from "./word-table.js";

const INVERTED =
  /(?<![\w/-])([A-Z][A-Za-z]{1,24})(, |\/)([A-Z][A-Za-z]{2,24})(?![\w/(\\-]| [A-Z][a-z])/g;

/** Names with the surname first, as lists and tickets have them: `Novak, Peter` and `KIM/NORA`. */
export function findInvertedNames(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 1: last = "", 2: mark = "", 3: first = "", index } of matchesOf(INVERTED, text)) {
    if (!isGivenName(first) || !isSurname(last, mark === "/")) continue;
    spans.push(personSpan("name", index, last));
    spans.push(personSpan("name", index + last.length + mark.length, first));
  }
  return spans;
}

function isGivenName(word: string): boolean {
  const { frequentGiven, common, place } = traitsOf(word);
  return frequentGiven && !common && !place && !isOther(word);
}

/** Before a comma, a common word may only open the sentence, as in "Good, Peter". */
function isSurname(word: string, mayBeCommon: boolean): boolean {
  const { surname, frequentSurname, ordinary, common, place } = traitsOf(word);
  const isClear = ordinary ? frequentSurname && (mayBeCommon || !common) : surname;
  return isClear && !place && !isOther(word);
}

const isOther = (word: string): boolean =>
  NOT_ALONE.has(word.toLowerCase()) || PRODUCTS.has(word.toLowerCase());
