import {
  type Candidate,
  isInRow,
  isLabelledOtherwise,
  type NumberRule,
  namedBy,
  standingAlone,
} from "./number-rule.js";

const NEVER_ISSUED = /^(?:000|666|\d{3}00|\d{5}0000)/;
const isNamed = namedBy("ssn ss# itin tin social taxpayer 사회보장");

/** United States social security numbers. */
export const SSN_RULES: readonly NumberRule[] = [
  {
    kind: "ssn",
    minDigits: 9,
    pattern: standingAlone(/\d{3}([ .-]?)\d\d\1\d{4}/),
    holds: (candidate) => hasTellingForm(candidate) || isNamed(candidate),
  },
];

function hasTellingForm(candidate: Candidate): boolean {
  const { written, digits } = candidate;
  const isGrouped = written.includes("-") || (written.includes(" ") && !isInRow(candidate));
  // After a country code, these are the groups of a phone number.
  if (!isGrouped || /\+(?:\d{1,3} )?$/.test(candidate.before)) return false;
  return !NEVER_ISSUED.test(digits) && !isLabelledOtherwise(candidate);
}
