import { findEmails } from "./email.js";
import { findIbans } from "./iban.js";
import { findNamedSecrets } from "./named-secret.js";
import { findNumbers } from "./numbers.js";
import { findPlacedSecrets } from "./placed-secret.js";
import { findPrivateKeys } from "./private-key.js";
import { hide, readPlainly } from "./reading.js";
import { joinSpans, type MaskSpan } from "./span.js";
import { findTokens } from "./token.js";

/** Each sees the text without what those before it found, so a URL's password is no address. */
const FINDERS: readonly ((text: string) => MaskSpan[])[] = [
  findPrivateKeys,
  findPlacedSecrets,
  findNamedSecrets,
  findTokens,
  findEmails,
  findIbans,
  findNumbers,
];

/** Hiding a value can uncover one that was run together with it, so the finders go round again. */
const MAX_TURNS = 4 * FINDERS.length;
/** The length of `pw=x`. */
const MIN_LENGTH = 4;
/** A lone word or plain sentence has none of these, and needs no finder. */
const HINT = /[\d@:=>%\\＠：＝０-９]|-[-a-zA-Z]|["'_.]\S|[\w-]{16}/;

/** The values to hide in a text, in order and never overlapping. Masks and handles are left alone. */
export function findMasks(text: string): MaskSpan[] {
  if (text.length < MIN_LENGTH || !HINT.test(text)) return [];
  const reading = readPlainly(text);
  return findFrom(reading.text, 0, FINDERS.length).map(reading.locate);
}

/**
 * Replaces personal identifiers and secrets with `[email]`, `[secret]` and the like.
 *
 * @example
 * maskText("Reply to ada@example.com"); // "Reply to [email]"
 */
export function maskText(text: string): string {
  return writeMasks(text, findMasks(text));
}

/** A text from an offset on, with a label in place of each span. */
export function writeMasks(text: string, spans: readonly MaskSpan[], from = 0): string {
  let result = "";
  let end = from;
  for (const span of spans) {
    if (span.end <= from) continue;
    result += `${text.slice(end, span.start)}[${span.kind}]`;
    end = span.end;
  }
  return result + text.slice(end);
}

function findFrom(text: string, firstTurn: number, lastTurn: number): MaskSpan[] {
  for (let turn = firstTurn; turn < lastTurn; turn++) {
    const found = FINDERS[turn % FINDERS.length]?.(text) ?? [];
    if (found.length === 0) continue;
    const spans = joinSpans(found);
    const rest = hide(text, spans);
    const mayUncover = !spans.every((span) => isWholeString(text, span));
    const until = mayUncover ? Math.min(turn + 1 + FINDERS.length, MAX_TURNS) : lastTurn;
    const more = findFrom(rest.text, turn + 1, until).map(rest.locate);
    return more.length === 0 ? spans : joinSpans([...spans, ...more]);
  }
  return [];
}

const isWholeString = (text: string, { start, end }: MaskSpan): boolean =>
  text[start - 1] === '"' && text[end] === '"';
