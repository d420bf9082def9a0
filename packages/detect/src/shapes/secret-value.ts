// Tells a credential from the prose, code or placeholder that can follow a credential's name.
import { isVersion } from "../labels/false-keys.js";
import { normalizeKey } from "../labels/sensitive-key.js";
import { anyWord, oneOf } from "../patterns.js";
import { looksRandom } from "./token.js";

/** A credential's name and the start of what follows it. */
export interface Assignment {
  readonly name: string;
  readonly value: string;
  /**
   * `quoted`: a string or an element's text. `setting`: as a variable, a flag, a query or a line of
   * a configuration file sets it. `loose`: after any other colon or equals sign. `prose`: after a verb or a space.
   */
  readonly form: "quoted" | "setting" | "loose" | "prose";
}

const PLACEHOLDER = oneOf(
  "",
  /^(?:\$[{(]|\{\{|#\{|%\(|<%|\$[A-Z_][A-Z\d_]*$|\$[A-Za-z_]+$|\$\d$|\$env:|%\w+%$|%[sdv]$)/,
  /^(?:<[\w .-]*>?|\{[\w.]*\}?|\[[A-Za-z ]*\]?|[\W_]*|[xX]{3,}|[\w-]{0,12}(?:\*{3,}|\.{3}|…))$/,
  /^(?:your|YOUR)[_-]|\$\{[\w.]+\}/,
);
/** Words of code and of reports, which are no values. */
export const KEYWORD = new RegExp(
  `^${anyWord(`true false null nil none undefined yes no on off string str number int bool boolean any
    unknown never void object bytes text required optional redacted hidden masked empty unset invalid
    incorrect wrong missing expired changed reset include omit same-origin await new this function
    async typeof read write`)}$`,
  "i",
);
const CODE = oneOf(
  "",
  // A call, an index or a generic type; a member; an expression or a literal; a type; a path or URL.
  /^[!&*@]{0,2}[A-Za-z_$][\w$]*(?:(?:\??\.|::|->)#?[\w$]+)*(?:\((?:$|[\w$.,(){[]*$)|\[[\w$.+'\]-]*$|[<?]$)/,
  /^[!&*@]{0,2}[A-Za-z_$][A-Za-z_$]*\d?(?:(?:\??\.|::|->)#?[A-Za-z_$]{1,40}\d{0,2})+!?$/,
  /^(?:[([{]|\/[\^([]|[\w$]{1,3}[,;}][\w$(=]{1,12}[.,(=]|[!&*@:+-]{1,2}[A-Za-z_.]+$|\w+\+\+$|_[A-Za-z_]+\d?$|[A-Za-z_]+\$\d$)/,
  /^(?:[A-Z][a-z]+\d+Array|[A-Za-z]+(?:\|[A-Za-z]+)+)$/,
);
const LOCATION = /^(?:[a-z][a-z\d+]*:\/\/|~?\.{0,2}\/[a-z.][a-z\d_.-]*(?:\/|$)|[A-Z]:\\|arn:)/;
const MENTION = /pass|secret|token|key|credential|cookie|auth|비밀번호|암호/i;
/** Any word is taken for the value of these. The other names are common in code and prose. */
const PLAIN_NAME =
  /pass(?:word|wd|phrase|wort)|pwd|secret|api.?key|(?:access|auth|api).?token|비밀번호|비번|패스워드/i;
const CODE_NAME = /(?:pin|otp|cv[cv]|code|번호|코드|비번)\d?$/i;
const VARIABLE = /^[A-Z\d_]+$/;

/** Whether a value only stands for a credential, as `$TOKEN` and `****` do. */
export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value) && !/^[^\p{ASCII}]*\p{L}[^\p{ASCII}]*$/u.test(value);
}

/** Whether what follows a credential's name is the credential. */
export function isSecretValue({ name, value, form }: Assignment): boolean {
  if (isPlaceholder(value) || KEYWORD.test(value) || LOCATION.test(value)) return false;
  if (isVersion(value)) return false;
  if (form === "quoted" ? isLabel(name, value) : isCode(value)) return false;
  const isPlain = PLAIN_NAME.test(name) || (form === "setting" && VARIABLE.test(name));
  if (/^[\d.-]+$/.test(value)) return value.length >= minDigitsFor(name, isPlain);
  if (form === "prose") return isProseSecret(value, isPlain ? 6 : 16);
  return isPlain ? form !== "loose" || isLoosePassword(value) : isTokenLike(value);
}

/** What follows a name and a space may also be the next setting, or a version. */
const isProseSecret = (value: string, minLength: number): boolean =>
  value.length >= minLength && isUnlikeWords(value) && !/^[\w.-]+=[^=]|^v\d+\./.test(value);

/** Whether a word without quotes is an expression or a variable. */
export const isCode = (value: string): boolean => CODE.test(value) || namesVariable(value);

const isTokenLike = (value: string): boolean => value.length >= 6 && isUnlikeWords(value);

const isLoosePassword = (value: string): boolean =>
  value.length >= 4 && (isUnlikeWords(value) || /\w-\w+-\w/.test(value));

function minDigitsFor(name: string, isPlain: boolean): number {
  if (CODE_NAME.test(name)) return 3;
  return isPlain ? 4 : 8;
}

function isUnlikeWords(value: string): boolean {
  if (/\s/.test(value)) return false;
  return /\d|[A-Za-z][!#$%&*+@^~](?!\*)/.test(value) || (value.length >= 16 && looksRandom(value));
}

/** A string that repeats its name or asks for it, as in a list of fields or of translations. */
function isLabel(name: string, value: string): boolean {
  if (/^(?:\D* \D*|[A-Z_]+)$/.test(value)) return MENTION.test(value);
  return (
    normalizeKey(value).length > 3 &&
    normalizeKey(name).includes(normalizeKey(value).replace(/^x/, ""))
  );
}

/** As `newPassword` or `DB_PASSWORD` does. */
const namesVariable = (value: string): boolean =>
  /^[A-Za-z_]+$/.test(value) && /[a-z][A-Z]|_/.test(value) && MENTION.test(value);
