import { oneOf } from "../patterns.js";
import {
  type Candidate,
  isLabelledOtherwise,
  type NumberRule,
  namedBy,
  standingAlone,
} from "./number-rule.js";

/** The first digits and the lengths that the large networks issue. */
const ISSUED = oneOf(
  "",
  /^(?:4\d|5[1-5]|6[0245]|35|2[2-7])\d{14}$/,
  /^3[47]\d{13}$/,
  /^3(?:0[0-5]|[689]\d)\d{11}$/,
);
/** Maestro and Korean domestic cards, and cards of 19 digits, are told from ids only by their groups. */
const ISSUED_IF_GROUPED = /^(?:[569]\d{15}|[456]\d{18})$/;

const isNamed =
  namedBy(`card cc pan visa mastercard amex maestro discover jcb unionpay diners credit
  debit creditcard karte kreditkarte carte tarjeta cartão carta 카드 カード 卡号`);

/** Payment card numbers. Each must pass the Luhn check. */
export const CARD_RULES: readonly NumberRule[] = [
  {
    kind: "card",
    minDigits: 12,
    pattern: standingAlone(
      /\d{12,19}|\d{4}(?:[ .-]{1,3}\d{4}){3,7}(?:[ -]\d{3})?|3\d{3}[ -]\d{6}[ -]\d{4,5}|\d{4}(?:[ -]\d{4}){2}[ -]\d{1,3}/,
    ),
    holds: (candidate) => readingsOf(candidate).some((digits) => isCard(digits, candidate)),
  },
];

/** In a longer run of groups, such as a year and then a card, any four in a row may be one. */
function readingsOf({ written, digits }: Candidate): string[] {
  const groups = written.split(/\D+/);
  return [digits, ...groups.slice(3).map((_, at) => groups.slice(at, at + 4).join(""))];
}

function isCard(digits: string, candidate: Candidate): boolean {
  if (digits.length > 19 || !passesLuhn(digits)) return false;
  const isGrouped = candidate.written !== candidate.digits;
  const isIssued = ISSUED.test(digits) || (isGrouped && ISSUED_IF_GROUPED.test(digits));
  if (!isIssued) return isNamed(candidate);
  // A card in groups is masked under any label but that of a row of ports.
  return isGrouped ? !/\bports?\W{1,3}$/i.test(candidate.before) : !isLabelledOtherwise(candidate);
}

function passesLuhn(digits: string): boolean {
  const sum = Array.from(digits, Number)
    .reverse()
    .map((digit, index) => (index % 2 === 1 ? digit * 2 : digit))
    .reduce((total, value) => total + (value > 9 ? value - 9 : value), 0);
  return sum % 10 === 0;
}
