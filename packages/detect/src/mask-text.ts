import { findSensitive } from "./find-sensitive.js";
import { textBefore } from "./patterns.js";
import { replaceSpans, type Span } from "./span.js";

/** A key or the start of a list of numbers. The group is the quote, as deep in strings as it stands. */
const BEFORE_JSON_NUMBER = /(?:(\\*")\s*:|\[(?:[\d\s.-]+,)*)\s*$/;

/**
 * Replaces personal identifiers and secrets with `[email]`, `[secret]` and the like.
 *
 * @example
 * maskText("Reply to ada@example.com"); // "Reply to [email]"
 */
export function maskText(text: string): string {
  return writeMasks(text, findSensitive(text));
}

/** A text with a mark in place of each span. That of a number in JSON has quotes, so JSON stays JSON. */
export function writeMasks(text: string, spans: readonly Span[]): string {
  return replaceSpans(text, spans, ({ start, end, kind }) => {
    const isNumber = /^\d+$/.test(text.slice(start, end)) && /[\s,\]}]/.test(text.charAt(end));
    const before = isNumber ? BEFORE_JSON_NUMBER.exec(textBefore(text, start, 200)) : null;
    const quote = before ? (before[1] ?? '"') : "";
    return `${quote}[${kind}]${quote}`;
  });
}
