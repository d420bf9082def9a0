import { matchesOf } from "../patterns.js";
import type { Span } from "../span.js";
import { personSpan } from "./person-span.js";

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:,? ?\d{4})?`;
const DATE = [
  String.raw`\d{4}[-/.]\d{1,2}[-/.]\d{1,2}`,
  String.raw`\d{1,2}[-/. ](?:\d{1,2}|${MONTH})[-/. ](?:\d{4}|\d{2})`,
  `${DAY} (?:of )?${MONTH}${YEAR}`,
  `${MONTH} (?:the )?${DAY}${YEAR}`,
  String.raw`(?:19|20)\d{6}`,
].join("|");
const CUE = String.raw`born|date of birth|birth ?date|birthday|dob|d\.o\.b`;
/** As in "born in Leeds on" and "date of birth for my son is". */
const ASIDE = String.raw`(?: (?:in|at|for|of) [^\d\n."]{1,40}?)?`;
const LINK = String.raw`(?:[\s:=,.*()'"’–-]|\b(?:is|was|on|the|to|as|s|should be|which)\b){1,12}`;
const BIRTH_DATE = new RegExp(String.raw`\b(?:${CUE})${ASIDE}${LINK}(${DATE})(?!\d)`, "gi");

/** Dates after words such as "born" and "date of birth". */
export function findBirthDates(text: string): Span[] {
  return matchesOf(BIRTH_DATE, text).map(({ 0: found, 1: date = "", index }) =>
    personSpan("dob", index + found.length - date.length, date.replace(/\.$/, "")),
  );
}
