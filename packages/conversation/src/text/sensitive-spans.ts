import { findMasks } from "@factgate/compact/internal";
import { SECRET } from "../handles/handle.js";
import { keyedSpans, numberOrText, type SensitiveSpan } from "./keyed-spans.js";
import { findUnescaped } from "./unescaped.js";

const AFTER_KEY = /(?<="\s{0,8}:\s{0,8})/y;

/** What the masks find in a text, also behind JSON's escapes. In order and never overlapping. */
export function maskSpans(text: string): SensitiveSpan[] {
  return findUnescaped(text, (layer) =>
    findMasks(layer).map((span) => {
      const written = layer.slice(span.start, span.end);
      AFTER_KEY.lastIndex = span.start;
      return { ...span, value: AFTER_KEY.test(layer) ? numberOrText(written) : written };
    }),
  );
}

/**
 * What `pass_masked` hides: the masks' spans, and the strings and numbers that the key filter would
 * drop from any JSON in the text. In order and never overlapping.
 *
 * @throws ConversationError if the text is too deeply nested to be read.
 */
export function protectedSpans(text: string): SensitiveSpan[] {
  // The sort is stable, so of two equal spans the key's comes first.
  const spans = [...keyedSpans(text), ...maskSpans(text)];
  spans.sort((a, b) => a.start - b.start || b.end - a.end);
  const joined: SensitiveSpan[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    if (!last || last.end <= span.start) joined.push(span);
    else if (last.end < span.end) joined[joined.length - 1] = join(text, last, span);
    // A link with a password in it must go no further than the password may.
    else if (span.kind === SECRET) joined[joined.length - 1] = { ...last, kind: span.kind };
  }
  return joined;
}

/** Neither of two spans that cross may be left partly in view. */
function join(text: string, first: SensitiveSpan, second: SensitiveSpan): SensitiveSpan {
  const [start, end] = [first.start, second.end];
  const kind = second.kind === SECRET ? second.kind : first.kind;
  return { start, end, kind, value: text.slice(start, end) };
}
