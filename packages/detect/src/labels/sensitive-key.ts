import { inEnglish } from "./languages.js";
import { remembering } from "./remembering.js";
import {
  BULK_NAMES,
  CREDENTIAL_NAMES,
  DESCRIBING_ENDINGS,
  DESCRIBING_KOREAN_ENDING,
  DESCRIBING_STARTS,
  HARMLESS_TOKEN,
  KEY_ISSUERS,
  LOOK_ALIKES,
  ONLY_LAST,
  PERSONAL_NAMES,
  PLAIN_KEYS,
  SECRET_LOCATORS,
  SECRET_REFERENCE,
  type Vocabulary,
  WHOLE_KEYS,
} from "./vocabulary.js";

/** Why the default filter drops a key. */
export type Sensitivity = "credential" | "bulk" | "personal";

/** A longer key is dropped unread. */
export const MAX_KEY_LENGTH = 200;

/** `OCRText2` is `OCR`, `Text` and `2`. A script without case runs to the next change of script. */
const WORD = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|[\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;
const LOOK_ALIKE = new RegExp(LOOK_ALIKES.join("|"), "g");
const VARIABLE_OR_HEADER = /^[A-Z\d_]+_KEY$|^(?:http_)?[xX][-_]/;

const namesCredential = createMatcher(CREDENTIAL_NAMES);
const namesPerson = createMatcher(PERSONAL_NAMES);
const namesBulk = createMatcher(BULK_NAMES);

const verdictOn = remembering((key) => {
  const verdict = judge(key);
  return verdict === "plain" ? judge(inEnglish(key) ?? "") : verdict;
});

/** A key as fragments are compared: NFKC, lower case, letters and digits only. */
export function normalizeKey(key: string): string {
  return key
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/**
 * Whether the default filter drops a key: a credential, bulk text or a direct identifier.
 *
 * @example
 * isSensitiveKey("billingEmail"); // true
 * isSensitiveKey("email_verified"); // false
 */
export function isSensitiveKey(key: string): boolean {
  return sensitivityOf(key) !== undefined;
}

/** Why the default filter drops a key, if it does. A reserved or overlong key counts as bulk. */
export function sensitivityOf(key: string): Sensitivity | undefined {
  if (key.length > MAX_KEY_LENGTH) return "bulk";
  const verdict = verdictOn(key);
  return verdict === "plain" ? undefined : verdict;
}

/** Of several verdicts on one value, the one that protects it most. */
export function strictestOf(found: readonly (Sensitivity | undefined)[]): Sensitivity | undefined {
  return (["credential", "personal", "bulk"] as const).find((one) => found.includes(one));
}

function wordsOf(key: string): string[] {
  return (key.normalize("NFKC").match(WORD) ?? []).map((word) => word.toLowerCase());
}

function judge(key: string): Sensitivity | "plain" {
  if (key === "__proto__" || key === "_compact") return "bulk";
  const words = wordsOf(key);
  const whole = words.join("");
  if (WHOLE_KEYS.has(whole)) return "personal";
  if (SECRET_LOCATORS.some((locator) => whole.endsWith(locator))) return "credential";
  if (onlyDescribes(words) || SECRET_REFERENCE.test(whole)) return "plain";
  if (namesCredential(words) || isSecretToken(words) || isVendorKey(key, words))
    return "credential";
  if (namesPerson(words)) return "personal";
  return namesBulk(words) ? "bulk" : "plain";
}

function createMatcher({
  fragments,
  wholeWords,
}: Vocabulary): (words: readonly string[]) => boolean {
  const inside = new RegExp(fragments.join("|"));
  const atStart = new RegExp(`^(?:${inside.source})`);
  const whole = new Set(wholeWords);
  return (words) => hasWholeWord(words, whole) || hasFragment(words, inside, atStart);
}

/** As a variable or a header, a key is a credential unless it is known to be something else. */
function isVendorKey(key: string, words: readonly string[]): boolean {
  const owner = words.at(-2);
  if (owner === undefined || words.at(-1) !== "key") return false;
  if (KEY_ISSUERS.has(owner)) return true;
  const isPlain = PLAIN_KEYS.has(owner) || PLAIN_KEYS.has(words.slice(-3, -1).join(""));
  return !isPlain && VARIABLE_OR_HEADER.test(key);
}

function onlyDescribes(words: readonly string[]): boolean {
  const [first = "", last = ""] = [words[0], words.at(-1)];
  if (DESCRIBING_KOREAN_ENDING.test(last)) return true;
  return words.length > 1 && (DESCRIBING_STARTS.has(first) || DESCRIBING_ENDINGS.has(last));
}

function hasWholeWord(words: readonly string[], whole: ReadonlySet<string>): boolean {
  const last = words.findLast((word) => !/^\p{N}/u.test(word));
  // `b64` is split at its digits, so each word is also tried with the next.
  return words.some(
    (word, index) =>
      (whole.has(word) && (word === last || !ONLY_LAST.has(word))) ||
      whole.has(word + (words[index + 1] ?? "-")),
  );
}

/** A fragment may lie inside a word or start with one, so `theMail` does not hold `email`. */
function hasFragment(words: readonly string[], inside: RegExp, atStart: RegExp): boolean {
  const holds = (pattern: RegExp, text: string) => pattern.test(text.replace(LOOK_ALIKE, " "));
  return words.some(
    (word, index) => holds(inside, word) || holds(atStart, words.slice(index).join("")),
  );
}

function isSecretToken(words: readonly string[]): boolean {
  const hasToken = words.some((word) => word.endsWith("token") || word.includes("토큰"));
  return hasToken && !HARMLESS_TOKEN.test(words.join(""));
}
