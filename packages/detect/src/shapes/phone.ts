import { anyWord, oneOf } from "../patterns.js";
import {
  type Candidate,
  isInRow,
  isLabelledOtherwise,
  type NumberRule,
  namedBy,
  standingAlone,
} from "./number-rule.js";

const MAX_DIGITS = 15;

/** Spellings that little else has. */
const CERTAIN = oneOf(
  "",
  // The look-ahead spares a signed decimal, such as a latitude.
  /\+(?!\d+\.\d{1,8}(?![\d.]))[1-9]\d{0,2}[ .-]?(?:\(\d{1,4}\)[ .-]?)?\d(?:(?:[ ./-]| [/-] )?\d){6,11}/,
  /\(\+[1-9]\d{0,2}\)(?:[ .-]?\d){7,12}/,
  /(?:\(0\d{1,3}\) ?|0\d{1,3}(?:\) ?|[.-]))\d{3,4}[ .-]\d{4}/,
  /01[016789](?:\d{7,8}| \d{3,4} \d{4})/,
  /(?:1[ .-]?)?(?:\([2-9]\d\d\)[ -]?|[2-9]\d\d[.-])\d{3}[ .-]\d{4}/,
);

/** National spellings, which an id or a row of numbers can also have. */
const LIKELY = oneOf(
  "",
  // After an exit code or a trunk prefix, as in most of Europe, Asia and Africa.
  /00[ -]?[1-9]\d{0,2}(?: ?\(0\) ?\d{1,4})?(?:[ ./-]\d{1,10}){1,5}/,
  /0[1-9]\d{0,4}(?:(?:[ ./-]| [/-] )\d{1,8}){1,5}/,
  // With an area code in brackets.
  /(?:[78] ?)?\(\d{2,5}\) ?\d{1,8}(?:[ .-]\d{2,5}){0,3}/,
  // North America, Russia, China, India, Spain, Brazil and Italy.
  /(?:1 )?[2-9]\d\d [2-9]\d\d[ -]\d{4}/,
  /(?:8[ -])?\d{3}[ -]\d{3}([ -])\d\d\1\d\d/,
  /1[3-9]\d[ -]\d{4}[ -]\d{4}/,
  /[6-9]\d{4}[ -]\d{5}/,
  /[6-9]\d\d \d\d \d\d \d\d/,
  /[1-9]\d 9?\d{4}-\d{4}/,
  /3\d\d \d{3} \d{4}/,
);

const ANY = /\+?(?:\(\d{1,5}\) ?)?\d{1,15}(?:(?:[ ./-]| ?\(\d{1,5}\) ?)\d{1,10}){0,7}/;

const OTHER_FORM = oneOf(
  "",
  // A date, a span of years, an IP address, and a decimal.
  /^[0-3]?\d([ ./-])[0-3]?\d\1(?:19|20)\d\d(?!\d)/,
  /^[0-3]\d[./-][0-3]\d[./-]\d\d(?: |$)/,
  /^(?:19|20)\d\d(?:[./-][01]?\d[./-][0-3]?\d(?!\d)|-(?:19|20)\d\d$)/,
  /^(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d(?:\d{6})?$/,
  /^\d{1,3}(?:\.\d{1,3}){3}(?:$|[ /])/,
  /^\d+\.\d+$/,
);
const EPOCH_TIME = /^1[5-9]\d{8}(?:\d{3})?$/;
const ZIP_CODE = /^\d{5}-\d{4}$/;
const REST_OF_MAC_ADDRESS = /^-[\da-f]{2}\b/i;
const UNIT = /^ ?(?:[mnµ]s|bytes|[kmg]i?b|times|rows|tokens|usd|eur|krw|원|[%€])(?![a-z])/i;

const isNamed =
  namedBy(`phone telephone cellphone tel ph mobile mob cell fax hotline helpline landline
  whatsapp sms msisdn telefon[a-z]{0,7} tel[eé]fono t[eé]l[eé]phone tél telefoon[a-z]{0,6} tlf tfn handy
  mobil[a-z]{0,6} rufnummer m[oó]vil celular cellulare portable telemóvel gsm puhelin тел 전화 연락 휴대폰
  핸드폰 팩스 문자 대표번호 고객센터 電話 携帯 电话 手机`);

/** These are common in other senses, so only a few small words may lie between them and the number. */
const VERB = anyWord(String.raw`call(?:ed|ing|back)? ring dial(?:l?ed)? text(?:ed)?\b(?![":=])
  reach(?:ed|able)? contact(?:ed)? (?:my|his|her|our|their|your)\s(?:[a-z]+\s)?number erreich[a-z]+
  ruf[a-z]* anruf[a-z]* r?appel[a-z]* joindre joignable ll[aá]m[a-z]+ chiam[a-z]+ ligu?[ea]r? bel
  zadzwoń (?:mi|mon|meu|mio|meine|mijn)\s(?:n[uú]m[eé]ro|nummer)`);
const SMALL_WORD =
  anyWord(`me us him her them back at on to is from via the [a-z]+(?=\\s(?:at|on)\\s)
  mich uns sie unter an moi nous au le al el para op mij på pod es est ist é è`);
const INVITATION = new RegExp(String.raw`\b${VERB}(?:[ -]${SMALL_WORD}){0,4}:? $`, "i");

/** Phone numbers: by their spelling alone, or by a word beside them. */
export const PHONE_RULES: readonly NumberRule[] = [
  { kind: "phone", minDigits: 8, pattern: standingAlone(CERTAIN), holds: () => true },
  { kind: "phone", minDigits: 9, pattern: standingAlone(LIKELY), holds: isLikelyPhone },
  { kind: "phone", minDigits: 7, pattern: standingAlone(ANY), holds: isNamedPhone },
];

function isLikelyPhone(candidate: Candidate): boolean {
  const { written, digits } = candidate;
  if (digits.length > (digits.startsWith("00") ? MAX_DIGITS : 12)) return false;
  if (ZIP_CODE.test(written) || REST_OF_MAC_ADDRESS.test(candidate.after) || isInRow(candidate))
    return false;
  return !isOtherNumber(candidate) && !isLabelledOtherwise(candidate);
}

function isNamedPhone(candidate: Candidate): boolean {
  if (candidate.digits.length > MAX_DIGITS || isOtherNumber(candidate)) return false;
  if (isNamed(candidate)) return true;
  return !EPOCH_TIME.test(candidate.written) && INVITATION.test(candidate.before);
}

function isOtherNumber({ written, after }: Candidate): boolean {
  return OTHER_FORM.test(written) || UNIT.test(after);
}
