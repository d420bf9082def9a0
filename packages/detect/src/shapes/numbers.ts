import { matchesOf, textBefore } from "../patterns.js";
import { CARD_RULES } from "./card.js";
import type { NumberRule } from "./number-rule.js";
import { PHONE_RULES } from "./phone.js";
import { HIDDEN } from "./reading.js";
import { RRN_RULES } from "./rrn.js";
import type { Shape } from "./shape.js";
import { SSN_RULES } from "./ssn.js";

const RULES: readonly NumberRule[] = [...RRN_RULES, ...CARD_RULES, ...SSN_RULES, ...PHONE_RULES];

/** Digits and their separators. The rules look only here, which spares them most of a text. */
const RUN = /\d[\d \xa0()./-]{5}[\d \xa0()./-]*/g;
const DATE = /^\d{4}-\d\d-\d\d(?: \d\d)?\D*$/;
const EXTENSION = /^(?:,? ?(?:x|ext(?:ension|n)?[.:]? ?)|;ext=)\d{1,6}\b/i;
/** How much of the text on either side of a number is read. */
const CONTEXT = 48;
/** The most that stands before a number's first digit, as in `(+44)`. */
const LEAD = 2;

/** Phone, card, resident and social security numbers. */
export function findNumbers(text: string): Shape[] {
  return matchesOf(RUN, text).flatMap(({ 0: run, index }) => findInRun(text, index, run));
}

function findInRun(text: string, index: number, run: string): Shape[] {
  if (DATE.test(run)) return [];
  const digitCount = digitsOf(run).length;
  const rules = RULES.filter(({ minDigits }) => minDigits <= digitCount);
  if (rules.length === 0) return [];
  const offset = Math.max(0, index - CONTEXT);
  const end = index + run.length - offset;
  let excerpt = text.slice(offset, offset + end + CONTEXT).replaceAll("\xa0", " ");
  const spans: Shape[] = [];
  for (const rule of rules) {
    const found = applyRule(rule, excerpt, Math.max(0, index - offset - LEAD), end);
    if (found.length > 0) excerpt = blank(excerpt, found);
    for (const span of found)
      spans.push({ ...span, start: offset + span.start, end: offset + span.end });
  }
  return spans;
}

function applyRule(rule: NumberRule, excerpt: string, from: number, to: number): Shape[] {
  const spans: Shape[] = [];
  // A pattern looks three characters ahead, which is too few to hold a number of the next run.
  const matches = matchesOf(rule.pattern, excerpt.slice(0, to + 3), from);
  for (const { 0: written, index: start } of matches) {
    const end = start + written.length;
    const digits = digitsOf(written);
    if (digits.length < rule.minDigits) continue;
    const before = textBefore(excerpt, start, CONTEXT - LEAD);
    const after = excerpt.slice(end, end + CONTEXT);
    if (!rule.holds({ written, digits, before, after })) continue;
    const extension = rule.kind === "phone" ? (EXTENSION.exec(after)?.[0] ?? "") : "";
    spans.push({ start, end: end + extension.length, kind: rule.kind });
  }
  return spans;
}

const digitsOf = (text: string): string => text.replace(/\D/g, "");

/** Keeps later rules off what an earlier one took, and every offset as it is. */
function blank(text: string, spans: readonly Shape[]): string {
  const pieces = spans.map(
    ({ start, end }, at) => text.slice(spans[at - 1]?.end ?? 0, start) + HIDDEN.repeat(end - start),
  );
  return pieces.join("") + text.slice(spans.at(-1)?.end);
}
