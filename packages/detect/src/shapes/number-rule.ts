import { anyWord } from "../patterns.js";
import type { ShapeKind } from "./shape.js";

/** A number as it is written, its digits, and a few words on either side. */
export interface Candidate {
  readonly written: string;
  readonly digits: string;
  readonly before: string;
  readonly after: string;
}

/** One way to write one kind of number. */
export interface NumberRule {
  readonly kind: ShapeKind;
  readonly minDigits: number;
  readonly pattern: RegExp;
  readonly holds: (candidate: Candidate) => boolean;
}

/** A number that is not part of an id, a decimal or a longer number. */
export const standingAlone = ({ source }: RegExp): RegExp =>
  new RegExp(
    String.raw`(?<!\w|\d\.|\w-(?<!(?:tel|hp|fax|phone|card|ssn)-))(?:${source})(?!(?!x\d|ext)\w|[.-]\d)`,
    "gi",
  );

const OTHER_NUMBER = anyWord(`ids? uid order invoice ref reference tracking ticket sku ean upc gtin
  isbn imei serial ports? version build timestamp ts time epoch created updated duration count size
  bytes total amount price balance txn transaction part model 주문번호 송장번호 운송장번호 운송장`);
const OTHER_LABEL = new RegExp(
  String.raw`(?<![a-z])${OTHER_NUMBER}(?:[ _]?(?:number|no|at|is))?[ "'\\:=#.]{0,6}$`,
  "i",
);

/** Whether the word before a number says that it is an id, an amount or the like. */
export function isLabelledOtherwise({ before }: Candidate): boolean {
  return OTHER_LABEL.test(before) || /[a-z]I[dD][ "'\\:=]{1,6}$/.test(before);
}

/** Whether more numbers follow or precede, as in a row of a table. */
export function isInRow({ before, after }: Candidate): boolean {
  return /\d[ :]$/.test(before) || /^[ :]\d/.test(after);
}

/** Makes a test for one of these words shortly before a number, or right after it. */
export function namedBy(words: string): (candidate: Candidate) => boolean {
  const word = `(?<![a-z])${anyWord(words)}(?:number|num|no)?s?(?![a-z])`;
  const mentions = new RegExp(anyWord(words), "i");
  const leads = new RegExp(
    String.raw`${word}(?:(?![a-z]\. [a-z]+ [a-z]+ )[^\d\n\v\x1a,;]){0,28}$`,
    "i",
  );
  const follows = new RegExp(
    String.raw`^(?: ?\(| is (?:my|his|her|our|the) |(?:번|으로|로) ?)${word}`,
    "i",
  );
  return (candidate) => {
    if (isLabelledOtherwise(candidate) || !mentions.test(candidate.before + candidate.after))
      return false;
    const before = candidate.before.replace(/([a-z])(?=[A-Z][a-z])/g, "$1 ");
    return leads.test(before) || leads.test(candidate.before) || follows.test(candidate.after);
  };
}
