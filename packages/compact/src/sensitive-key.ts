import {
  DESCRIBING_ENDINGS,
  DESCRIBING_KOREAN_ENDING,
  DESCRIBING_STARTS,
  FRAGMENTS,
  HARMLESS_TOKEN,
  LOOK_ALIKES,
  ONLY_LAST,
  SECRET_LOCATORS,
  WHOLE_KEYS,
  WHOLE_WORDS,
} from "./vocabulary.js";

const MAX_KEY_LENGTH = 200;
const MAX_REMEMBERED = 10_000;

/** `OCRText2` is `OCR`, `Text` and `2`. A script without case runs to the next change of script. */
const WORD = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|[\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;
const LOOK_ALIKE = new RegExp(LOOK_ALIKES.join("|"), "g");
const FRAGMENT_INSIDE = new RegExp(FRAGMENTS.join("|"));
const FRAGMENT_AT_START = new RegExp(`^(?:${FRAGMENTS.join("|")})`);

const verdicts = new Map<string, boolean>();

/** A key as fragments are compared: NFKC, lower case, letters and digits only. */
export function normalizeKey(key: string): string {
  return key
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Whether the default filter drops a key: a credential, bulk text or a direct identifier. */
export function isSensitiveKey(key: string): boolean {
  if (key.length > MAX_KEY_LENGTH) return true;
  let verdict = verdicts.get(key);
  if (verdict === undefined) {
    if (verdicts.size === MAX_REMEMBERED) verdicts.clear();
    verdict = judge(key);
    verdicts.set(key, verdict);
  }
  return verdict;
}

function judge(key: string): boolean {
  if (key === "__proto__" || key === "_compact") return true;
  const words = (key.normalize("NFKC").match(WORD) ?? []).map((word) => word.toLowerCase());
  const whole = words.join("");
  if (WHOLE_KEYS.has(whole) || SECRET_LOCATORS.some((locator) => whole.endsWith(locator)))
    return true;
  if (onlyDescribes(words)) return false;
  return hasWholeWord(words) || hasFragment(words) || isSecretToken(words);
}

function onlyDescribes(words: readonly string[]): boolean {
  const [first = "", last = ""] = [words[0], words.at(-1)];
  if (DESCRIBING_KOREAN_ENDING.test(last)) return true;
  return words.length > 1 && (DESCRIBING_STARTS.has(first) || DESCRIBING_ENDINGS.has(last));
}

function hasWholeWord(words: readonly string[]): boolean {
  const last = words.findLast((word) => !/^\p{N}/u.test(word));
  // `b64` is split at its digits, so each word is also tried with the next.
  return words.some(
    (word, index) =>
      (WHOLE_WORDS.has(word) && (word === last || !ONLY_LAST.has(word))) ||
      WHOLE_WORDS.has(word + (words[index + 1] ?? "-")),
  );
}

/** A fragment may lie inside a word or start with one, so `theMail` does not hold `email`. */
function hasFragment(words: readonly string[]): boolean {
  const holds = (pattern: RegExp, text: string) => pattern.test(text.replace(LOOK_ALIKE, " "));
  return words.some(
    (word, index) =>
      holds(FRAGMENT_INSIDE, word) || holds(FRAGMENT_AT_START, words.slice(index).join("")),
  );
}

function isSecretToken(words: readonly string[]): boolean {
  const hasToken = words.some((word) => word.endsWith("token") || word.includes("토큰"));
  return hasToken && !HARMLESS_TOKEN.test(words.join(""));
}
