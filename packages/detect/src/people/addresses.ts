import { matchesOf } from "../patterns.js";
import type { Span } from "../span.js";
import { personSpan } from "./person-span.js";
import { setOf } from "./vocabulary.js";
import { traitsOf } from "./word-table.js";

const NUMBER = String.raw`\b(?<![.:$#/-])\d{1,6}(?:[a-z]|-\d{1,4})?`;
const WORD = String.raw`(?:[a-zà-ÿ][a-zà-ÿ'’-]{0,24}|\d{1,3}(?:st|nd|rd|th))`;
/** A number, and the words after it that could be a street. */
const START = new RegExp(String.raw`${NUMBER}(?=((?: (?:[nsew]\.|st\.|${WORD})){1,5}))`, "gi");
const UNIT = String.raw`(?:(?:apt|apartment|suite|ste|unit|flat|floor|fl|room|rm)\b\.? ?#?|#)(?:[a-z]?-?\d{1,5}[a-z]?|[a-z])\b`;
const TAIL = new RegExp(String.raw`(?: (?:[NS][EW]|[NS]\b(?!')))?\b(?:\.?,? ${UNIT})?`, "iy");
const BOX = /\b(?:p\.? ?o\.?|post office) box #?\d{1,8}\b/gi;

/** Other types, such as `Key` and `View`, are more often something else. */
const CLEAR_TYPE =
  /^(?:street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|drive|dr|parkway|pkwy)$/i;
const USUAL_TYPE = /^(?:way|court|ct|place|pl|terrace|circle|square|highway|hwy|close|crescent)$/i;
/** They make "a 20 minute drive" and "1 USB Drive" no address. */
const NO_STREET_WORDS = setOf(`
  a an the and or of to in on at by for from with is are my down up am pm
  min mins minute minutes hour hours day days year years mile miles block blocks
  wheel hard flash thumb disk usb ssd gb tb`);
const ANNOUNCED = /\b(?:address(?: is)?|lives? at|(?:ship|send|deliver|move)\w* (?:it )?to):? $/i;
const TOWN_AFTER = /^,? ?[A-Za-z .]{0,30},? (?:[A-Z]{2},? )?\d{5}\b/;
const REACH = 50;

/** Street lines: a number, a street, and a unit if there is one. */
export function findAddresses(text: string): Span[] {
  const spans = matchesOf(BOX, text).map(({ 0: box, index }) => personSpan("address", index, box));
  for (const { 0: number, 1: rest = "", index } of matchesOf(START, text)) {
    const end = endOfAddress(text, index, number, rest.slice(1).split(" "));
    if (end) spans.push(personSpan("address", index, text.slice(index, end)));
  }
  return spans;
}

function endOfAddress(text: string, start: number, number: string, words: string[]) {
  const stop = words.findIndex((word) => NO_STREET_WORDS.has(word.toLowerCase()));
  for (let count = stop === -1 ? words.length : stop; count >= 1; count--) {
    const street = words.slice(0, count).join(" ").replace(/\.$/, "").split(" ");
    TAIL.lastIndex = start + `${number} ${street.join(" ")}`.length;
    const tail = TAIL.exec(text)?.[0];
    if (tail === undefined) continue;
    const end = TAIL.lastIndex;
    const isConfirmed = () =>
      tail.length > " NW".length ||
      ANNOUNCED.test(text.slice(Math.max(0, start - REACH), start)) ||
      TOWN_AFTER.test(text.slice(end, end + REACH));
    if (isStreet(street, isConfirmed)) return end;
  }
  return undefined;
}

function isStreet(words: readonly string[], isConfirmed: () => boolean): boolean {
  const type = words.at(-1) ?? "";
  if (words.length === 1) return type === "Broadway" && isConfirmed();
  const isUsual = CLEAR_TYPE.test(type) || USUAL_TYPE.test(type);
  if (words.every((word) => /^[\p{Lu}\d]/u.test(word))) {
    if (isUsual) return true;
    if (!traitsOf(type).streetType) return false;
    return isConfirmed() || words.slice(0, -1).every((word) => !traitsOf(word).ordinary);
  }
  if (!isUsual || words.length > 3) return false;
  return isConfirmed() || /^(?:street|st|avenue|ave|rd|boulevard|blvd)$/i.test(type);
}
