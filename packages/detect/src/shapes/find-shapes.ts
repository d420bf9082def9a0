import { numberOrText } from "../json/tokens.js";
import { matchFrom } from "../patterns.js";
import type { Span } from "../span.js";
import type { Tally } from "../tally.js";
import { findUnescaped } from "../unescaped.js";
import { findEmails } from "./email.js";
import { findIbans } from "./iban.js";
import { findNamedSecrets } from "./named-secret.js";
import { findNumbers } from "./numbers.js";
import { findPlacedSecrets } from "./placed-secret.js";
import { findPrivateKeys } from "./private-key.js";
import { hide, readPlainly } from "./reading.js";
import { joinShapes, type Shape } from "./shape.js";
import { findTokens } from "./token.js";

/** Each sees the text without what those before it found, so a URL's password is no address. */
const FINDERS: readonly ((text: string) => Shape[])[] = [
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
const AFTER_KEY = /(?<="\s{0,8}:\s{0,8})/y;

/**
 * The values in a text that their shape gives away, also behind JSON's escapes. In order and never
 * overlapping. Masks and handles are left alone.
 */
export function findShapes(text: string, tally?: Tally): readonly Span[] {
  if (text.length < MIN_LENGTH || !HINT.test(text)) return [];
  return findUnescaped(text, (layer) => {
    const reading = readPlainly(layer);
    return findFrom(reading.text, 0, FINDERS.length).map((shape) => {
      const { start, end, kind } = reading.locate(shape);
      const written = layer.slice(start, end);
      const value = matchFrom(AFTER_KEY, layer, start) ? numberOrText(written) : written;
      tally?.count(value);
      return { start, end, kind, value, reason: "shape" };
    });
  });
}

function findFrom(text: string, firstTurn: number, lastTurn: number): Shape[] {
  for (let turn = firstTurn; turn < lastTurn; turn++) {
    const found = FINDERS[turn % FINDERS.length]?.(text) ?? [];
    if (found.length === 0) continue;
    const spans = joinShapes(found);
    const rest = hide(text, spans);
    const mayUncover = !spans.every((span) => isWholeString(text, span));
    const until = mayUncover ? Math.min(turn + 1 + FINDERS.length, MAX_TURNS) : lastTurn;
    const more = findFrom(rest.text, turn + 1, until).map(rest.locate);
    return more.length === 0 ? spans : joinShapes([...spans, ...more]);
  }
  return [];
}

const isWholeString = (text: string, { start, end }: Shape): boolean =>
  text[start - 1] === '"' && text[end] === '"';
