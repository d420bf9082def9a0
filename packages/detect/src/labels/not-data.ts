// Tells a value from the code, caption or placeholder that can stand under the same label.
import { HANDLE } from "../handle.js";
import { anyWord, oneOf } from "../patterns.js";
import { isCode, KEYWORD } from "../shapes/secret-value.js";
import { inEnglish } from "./languages.js";
import { isInConfiguration } from "./layouts/configuration.js";
import type { Value } from "./layouts/field.js";
import { isNearCode } from "./layouts/near-code.js";
import { snakeCase } from "./snake-case.js";

/** A value under a label that would hide it. */
export interface Candidate {
  readonly label: string;
  readonly meaning: string;
  readonly value: Value;
  /** Whether only a label further out is sensitive. */
  readonly isInherited: boolean;
}

const MARK = new RegExp(`^(?:${HANDLE.source}|\\[[a-z_]{1,40}\\]|\\[REDACTED\\])`);
const STAND_IN = oneOf(
  "",
  /^(?:\$?\{\{.*\}\}|[$#]\{.*\}|\$\(.*\)|\$[A-Z_]+|\{[a-z_.]*\}|<[A-Za-z _-]+>|<%.*%>|%(?:\(\w+\))?s)$/,
  /^(?:\*{3,}|•{3,}|\.{3}|…|x{3,}|(?:your|YOUR)[_-][A-Za-z_-]+)$/,
);
const FETCH_MODE = /^(?:include|omit|same-origin)$/;
const NOTHING = /^(?:null|\(null\)|none|nil|nan|n\/a|\\N|true|false|[-–—~?])$/i;
const OWN_MACHINE = /^(?:\w+:\/\/)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[?::1\]?)(?::\d+)?\/?$/;
/** `PWD` is a folder, and `SSH_KEY` often says where the key is. */
const FILE_PATH = new RegExp(
  String.raw`^(?:~|\.{1,2}|/${anyWord("home Users root tmp private etc var usr opt run srv mnt app work workspaces?")})(?:/[\w.@ -]*)+$`,
);
const CAPTION_WORD = new RegExp(
  `^${anyWord(`your enter please confirm repeat new current old forgot reset change invalid wrong
    required must is the valid address number of`)}$`,
);
const SENTENCE =
  /^\D*?(?:^|\s)(?:[Tt]he|an?|is|are|be|to|of|for|if|it|that|when|with|your?|not|must|should|will|can|from|or|in|as|by)\s[a-z`'"]/;
const TYPE =
  /^(?:str|string|int|integer|float|number|bool|boolean|bytes|text|date|datetime|varchar|char|uuid|any|inherit)(?:$|[!?,;[(]| [|=(]| not null)/i;
const EXPRESSION = oneOf(
  "",
  /[;{([,]$|^[\w.]+\(\w?["']|=>|^(?:await|new|typeof|lambda|not|function|async|yield)\b|^[`$:]\w*`?$|^\d+ bytes$/,
  /^[\w$.]+(?:\(.*\)|\[.*\]|<.*>)$|^\w+ \| \w|^\*[a-z_-]+$|^\[.*\]\(|^[\w$.]+\([^()]*\);/,
);
/** What is no value even among settings. */
const NEVER_A_SETTING = oneOf(
  "",
  // A call, a member, an index or a generic type; the end of a statement; a piece of a longer one.
  /^[\w$.]+(?:\(.*\)|\[.*\]|<.*>);?$|^[a-z_]+(?:\.[A-Za-z_]+)+;?$|^[A-Za-z_]+;$|[{([,]$|=>| \| /,
  // An alias, a tag or a template; a description or a complaint.
  /^[*!$:`]|\{\{|^(?:await|new|The|An?|is|must|should|can(?:not|'t)?|not|no|failed) | .*[.:?]$/,
);
/** These could be code, but are taken for it only if there is other code near. */
const LIKE_A_PASSWORD = /^[([{]\w+[)\]}]\w|^[A-Z][a-z]+\.[A-Z][a-z]+\d*!?$|^[!@*&][A-Z][a-z]+$/;
/** A longer value is data. */
const MAX_JUDGED = 400;
/** Any word in quotes is taken for the value of these. The other labels are common in code. */
const SELDOM_IN_CODE = /pass(?:w|phrase)|pwd|secret|api_?key|name|birth|street|address|phone/;

/** Whether nothing is there to hide, whatever the label. */
export const isBlankOrHidden = (meaning: string): boolean =>
  meaning === "" || MARK.exec(meaning)?.[0] === meaning;

/** Whether what stands under a sensitive label is no value of that label. */
export function isNotData(text: string, candidate: Candidate): boolean {
  const { label, meaning, value } = candidate;
  if (value.form === "number") return false;
  if (meaning.length > MAX_JUDGED) return false;
  if (FILE_PATH.test(meaning) || (label === "PWD" && meaning.startsWith("/"))) return true;
  if (STAND_IN.test(meaning) || OWN_MACHINE.test(meaning) || isCaption(label, meaning)) return true;
  if (value.form === "quoted") return FETCH_MODE.test(meaning) || isWordOfCode(text, candidate);
  if (NOTHING.test(meaning) || MARK.test(meaning)) return true;
  if (value.form === "data" && /^\p{L}+(?: \p{L}+)+$/u.test(meaning)) return false;
  if (value.form === "data") return isWordOfCode(text, candidate) || /^\w+\(.*\),?$/.test(meaning);
  return isCodeOrProse(text, candidate);
}

function isCodeOrProse(text: string, { label, meaning, value, isInherited }: Candidate): boolean {
  if (!/[\p{L}\d]/u.test(meaning) || KEYWORD.test(meaning) || TYPE.test(meaning)) return true;
  if (meaning.includes("${") || snakeCase(label) === meaning.toLowerCase()) return true;
  if (EXPRESSION.test(meaning) || SENTENCE.test(meaning) || isVariable(meaning)) {
    return isInherited || NEVER_A_SETTING.test(meaning) || !isInConfiguration(text, value);
  }
  return (
    isNearCode(text, value.start) && !/^(?=.*\d.*\d)[\p{L}\d][\p{L}\d ,/@!-]{3,}$/u.test(meaning)
  );
}

function isVariable(meaning: string): boolean {
  return isCode(meaning) && !LIKE_A_PASSWORD.test(meaning);
}

function isWordOfCode(text: string, { label, meaning, value, isInherited }: Candidate): boolean {
  if (meaning.includes("${") && isNearCode(text, value.start)) return true;
  if (/\d/.test(meaning)) return false;
  const name = snakeCase(label);
  const isDoubtful = value.form === "data" || isInherited || !SELDOM_IN_CODE.test(name);
  if (isInherited && /^\p{Lu}\p{Ll}+$/u.test(meaning)) return false;
  const isEcho = snakeCase(meaning) === name || !/\p{L}/u.test(meaning);
  return (isDoubtful || isEcho || SENTENCE.test(meaning)) && isNearCode(text, value.start);
}

/** A text that repeats its label, asks for it or translates it, as a form's captions do. */
function isCaption(label: string, meaning: string): boolean {
  if (/[\d@]/.test(meaning) || /^[a-z]+$/.test(meaning)) return false;
  const own = snakeCase(label.replace(/\be-mail/gi, "email")).split("_");
  const words = snakeCase(meaning.replace(/\be-mail/gi, "email")).split("_");
  const translated = inEnglish(meaning);
  if (translated && (words.length === 1 || words[1] === "de")) return translated === own.join("_");
  if (!words.some((word) => word.length > 2 && own.includes(word))) return false;
  const isKnown = (word: string): boolean => own.includes(word) || CAPTION_WORD.test(word);
  return words.every(isKnown) || (words.length > 2 && SENTENCE.test(meaning));
}
