import { matchesOf, matchFrom, textBefore } from "../patterns.js";
import { findLongWords } from "./long-words.js";
import { type Shape, secretAt } from "./shape.js";
import {
  CERTAIN_PREFIX,
  CREDENTIAL_PREFIX,
  ID_PREFIX,
  LIKELY_PREFIX,
  MARKED_TOKEN,
  TOKEN_IN_PARTS,
  WHOLE_TOKEN,
} from "./token-formats.js";

/** A word is judged by its start, so that the verdict never waits for a far end. */
const JUDGED_LENGTH = 256;
const MIN_LENGTH = 17;
const BASE64_REST = /[\w+/-]*={0,2}/y;
const PREFIX = /^(?:(?:[a-z][a-z\d]{0,15}[_-]){1,4}|(?:[A-Z][A-Z\d]{2,11}[_-]){1,3})(?=.{20})/;
const SNAKE_CASE = /^[a-z]{1,15}(?:[_-][a-z]{1,15})+$/;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const GITHUB_NODE_ID = /^(?:k[wg]D|l[A-Z]D)/;
const FILE_EXTENSION = /^\.[a-z][a-z\d]{1,4}\b/;
const ID_LABEL =
  /(?:cursor|(?:page|next|continuation|sync)_?token|after|before|id)[ "'\\:=]{1,6}$/i;

/** Tokens in a vendor's published form, and long random ones behind any other prefix. */
export function findTokens(text: string): Shape[] {
  const spans = matchesOf(TOKEN_IN_PARTS, text).map(({ 0: token, index }) =>
    secretAt(index, index + token.length),
  );
  for (const match of matchesOf(MARKED_TOKEN, text)) {
    // Only one group matches, and it holds what stands before the mark.
    const head = match.slice(1).join("");
    spans.push(secretAt(match.index - head.length, match.index + match[0].length));
  }
  for (const { start: index, end } of findLongWords(text, MIN_LENGTH)) {
    const word = text.slice(index, end);
    if (end <= (spans.at(-1)?.end ?? 0) && index >= (spans.at(-1)?.start ?? 0)) continue;
    if (isToken(text, index, word)) spans.push(secretAt(index, endOfToken(text, end)));
  }
  return spans;
}

/** A token in standard base64 goes on past `+` and `/`. Its padding tells it from a path. */
function endOfToken(text: string, end: number): number {
  const rest = matchFrom(BASE64_REST, text.slice(end, end + JUDGED_LENGTH), 0)?.[0] ?? "";
  const next = text.charAt(end + rest.length);
  const isBase64 = (rest.endsWith("=") && !/\w/.test(next)) || looksRandom(rest);
  return isBase64 ? end + rest.length : end;
}

function isToken(text: string, index: number, word: string): boolean {
  const start = word.slice(0, JUDGED_LENGTH);
  if (SNAKE_CASE.test(start)) return CERTAIN_PREFIX.test(start);
  if (CERTAIN_PREFIX.test(start) || WHOLE_TOKEN.test(start)) return true;
  const likely = LIKELY_PREFIX.exec(start)?.[0];
  if (likely && !isStripeRefund(start) && isLikelyBody(start.slice(likely.length))) return true;
  if (!hasUnknownPrefix(start)) return false;
  const after = text.slice(index + start.length, index + start.length + 8);
  return !FILE_EXTENSION.test(after) && !ID_LABEL.test(textBefore(text, index, 32));
}

const isStripeRefund = (word: string): boolean => /^re_[^_]{0,24}$/.test(word);

const isLikelyBody = (body: string): boolean =>
  /[A-Za-z\d]{24}/.test(body) || (body.length >= 16 && looksRandom(body));

/** Object ids are shorter than 32 characters, so a shorter token needs a prefix that says what it is. */
function hasUnknownPrefix(word: string): boolean {
  const prefix = PREFIX.exec(word)?.[0];
  if (prefix === undefined || ID_PREFIX.test(prefix) || /^(?:pk|cs)_/.test(prefix)) return false;
  const body = word.slice(prefix.length);
  const isDeclared = CREDENTIAL_PREFIX.test(prefix);
  if (UUID.test(word)) return isDeclared && /(?:key|token|secret|pat|sk)[_-]/i.test(prefix);
  return body.length >= (isDeclared ? 20 : 32) && looksRandom(body) && !GITHUB_NODE_ID.test(body);
}

/** Words change between letters, capitals and digits seldom, and random characters all the time. */
export function looksRandom(text: string): boolean {
  if (/^(?=.*\d)(?=.*[a-f])[\da-f]{20,}$/i.test(text)) return true;
  if (!/[A-Za-z\d]{10}/.test(text)) return false;
  const changes =
    text.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])|[A-Z](?=[A-Z][a-z])/g)?.length ?? 0;
  const wordLetters = text.match(/[A-Z]?[a-z]{3,}/g)?.join("").length ?? 0;
  const isMixedCase = /[a-z]/.test(text) && /[A-Z]/.test(text);
  const isWordy = isMixedCase ? wordLetters >= text.length * 0.7 : /[_-]/.test(text);
  return changes >= text.length / 6 && !isWordy;
}
