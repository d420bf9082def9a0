import {
  type Candidate,
  isLabelledOtherwise,
  type NumberRule,
  namedBy,
  standingAlone,
} from "./number-rule.js";

const isNamed = namedBy("rrn jumin resident 주민 외국인등록");

/** Korean resident registration numbers. */
export const RRN_RULES: readonly NumberRule[] = [
  {
    kind: "rrn",
    minDigits: 13,
    pattern: standingAlone(/\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?: ?- ?| )?[1-8]\d{6}/),
    holds: isResidentNumber,
  },
];

/** The hyphen is proof enough. Thirteen bare digits could be an id, or an epoch time if the first is 1. */
function isResidentNumber(candidate: Candidate): boolean {
  const { written, digits } = candidate;
  if (written !== digits || isNamed(candidate)) return true;
  if (digits.startsWith("1") || isLabelledOtherwise(candidate)) return false;
  // Numbers given since 2020 have no check digit.
  if (/^2\d{5}[3478]/.test(digits)) return true;
  const values = Array.from(digits, Number);
  const sum = values.slice(0, 12).reduce((total, digit, at) => total + digit * (2 + (at % 8)), 0);
  return (11 - (sum % 11)) % 10 === values[12];
}
