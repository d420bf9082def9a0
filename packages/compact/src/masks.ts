// Every repetition here is bounded or can start only once in a run, which keeps masking linear.
// An open one is written `x{5}x*`, since V8 spends stack on each turn of `x{5,}`.
// `mask-start.ts` depends on how far a pattern can reach.

export type MaskKind = "email" | "phone" | "card" | "rrn" | "ssn" | "iban" | "secret";

/** A value to hide. */
export interface MaskSpan {
  readonly start: number;
  readonly end: number;
  readonly kind: MaskKind;
}

const oneOf = (flags: string, ...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), flags);

/** A number that is not part of an id, a decimal or a longer number. */
const standingAlone = ({ source }: RegExp): RegExp =>
  new RegExp(
    String.raw`(?<!\w|\d\.|\w-(?<!(?:tel|hp|fax|phone|card)-))(?:${source})(?!\w|[.-]\d)`,
    "gi",
  );

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----.*?(?:-----END [A-Z ]{1,50}-----|$)/gs;
const URL_PASSWORD = /(?<=:\/\/[^\s/:@]{0,256}:)(?:[^\s/]{1,256}|(?!\d*\/)[^\s@]{1,256})(?=@)/g;
const TOKEN = oneOf(
  "g",
  /(?<![\w-])eyJ[\w-]{5}[\w-]*\.[\w-]{2}[\w-]*\.[\w-]*/,
  /(?<![\w-])(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|sk-|npm_|hf_|pypi-|shpat_)[\w-]{16}[\w-]*/,
  /(?<![\w-])(?:[sr]k_(?:live|test)_|whsec_|AIza|ya29\.|SG\.)[\w.-]{9}[\w.-]*[\w-]/,
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /(?<=\b[Bb]earer )[\w.~+/-]{16}[\w.~+/-]*=*/,
);
// Korean particles are written without a space, so an address ends where its script does.
const EMAIL =
  /@(?<=([\p{sc=Latin}\p{M}\d._%+-]{1,64}|[^\P{L}\p{sc=Latin}]{1,64})@)(?!\dx\.|\d+\.\d+\.)(?:[\p{L}\p{M}\d-]{1,63}\.){1,8}(?:[A-Za-z]{2,24}|\p{L}{2,24})/gu;
const RESIDENT_NUMBER = /\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?: ?- ?| )?[1-8]\d{6}/;
const CARD = /[2-6]\d{12,18}|\d{4}(?:[ -]\d{4}){3,7}|3\d{3}[ -]\d{6}[ -]\d{4,5}/;
const PHONE = oneOf(
  "",
  // The look-ahead spares a signed decimal, such as a latitude.
  /\+(?!\d+\.\d{1,8}(?![\d.]))[1-9]\d{0,2}[ .-]?(?:\(\d{1,4}\)[ .-]?)?\d(?:[ .-]?\d){6,11}/,
  /\(?0\d{1,3}(?:\) ?|[ .-])\d{3,4}[ .-]\d{4}/,
  /01[016789]\d{7,8}/,
  /(?:1[ .-])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[.-])\d{3}[ .-]\d{4}/,
);

const MASKS: readonly [RegExp, MaskKind, ((match: string) => boolean)?][] = [
  [PRIVATE_KEY, "secret"],
  [URL_PASSWORD, "secret"],
  [TOKEN, "secret"],
  [EMAIL, "email"],
  [standingAlone(RESIDENT_NUMBER), "rrn", isResidentNumber],
  [standingAlone(CARD), "card", holdsCard],
  [standingAlone(PHONE), "phone"],
];

/** The values to hide in a text, in order and never overlapping. */
export function findMasks(text: string): MaskSpan[] {
  const spans = MASKS.flatMap(([pattern, kind, holds]) =>
    [...text.matchAll(pattern)]
      .filter((match) => !holds || holds(match[0]))
      .map(({ 0: match, 1: name = "", index }) => ({
        start: index - name.length,
        end: index + match.length,
        kind,
      })),
  );
  let end = 0;
  return spans
    .sort((a, b) => a.start - b.start)
    .filter((span) => {
      if (span.start < end) return false;
      end = span.end;
      return true;
    });
}

/** Replaces personal identifiers and secrets with `[email]`, `[secret]` and the like. */
export function maskText(text: string): string {
  let result = "";
  let end = 0;
  for (const span of findMasks(text)) {
    result += `${text.slice(end, span.start)}[${span.kind}]`;
    end = span.end;
  }
  return result + text.slice(end);
}

const digitsOf = (text: string): number[] => Array.from(text.replace(/\D/g, ""), Number);

/** In a longer run of groups, such as a year and then a card, any four in a row may be one. */
function holdsCard(text: string): boolean {
  const groups = text.split(/[ -]/);
  const runs =
    groups.length < 4 ? [groups] : groups.slice(3).map((_, at) => groups.slice(at, at + 4));
  return runs
    .map((run) => run.join(""))
    .some((digits) => /^[2-69]/.test(digits) && passesLuhn(digits));
}

function passesLuhn(text: string): boolean {
  const sum = digitsOf(text)
    .reverse()
    .map((digit, index) => (index % 2 === 1 ? digit * 2 : digit))
    .reduce((total, value) => total + (value > 9 ? value - 9 : value), 0);
  return sum % 10 === 0;
}

/** The hyphen is proof enough. Thirteen bare digits could be an id, or an epoch time if the first is 1. */
function isResidentNumber(text: string): boolean {
  if (text.length > 13) return true;
  if (text.startsWith("1")) return false;
  const isBornSince2020 = /^2\d{5}[3478]/.test(text);
  const digits = digitsOf(text);
  const sum = digits.slice(0, 12).reduce((total, digit, at) => total + digit * (2 + (at % 8)), 0);
  return isBornSince2020 || (11 - (sum % 11)) % 10 === digits[12];
}
