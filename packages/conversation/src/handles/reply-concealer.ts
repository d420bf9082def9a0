import type { Concealer } from "@factgate/compact/internal";
import { type Range, replaceSpans } from "@factgate/detect";
import { findHandleLooks, withoutOverlaps } from "@factgate/detect/internal";
import { asHidden, type Finding, type Found } from "./find-in-reply.js";
import { spellingOf } from "./handle.js";
import { MIN_MASKED_LENGTH } from "./known-texts.js";
import type { ReplyHandles } from "./reply-handles.js";

/** The kind of a text that only looks like a handle. */
const LOOK_ALIKE = "text";

/** Puts handles in place of what was found in one reply. */
export function createConcealer(found: Found, handles: ReplyHandles): Concealer {
  /** A bare range is a handle already, and stays. */
  const looksIn = (text: string): (Finding | (Range & { kind?: undefined }))[] =>
    findHandleLooks(text).map(({ start, end, text: value }) =>
      handles.isHandle(value)
        ? { start, end }
        : { start, end, kind: LOOK_ALIKE, value, madeBy: found.madeBy },
    );

  return {
    losesValues: false,
    text(text, masks) {
      const spans = withoutOverlaps([...looksIn(text), ...found.inText(text, masks)]);
      return replaceSpans(text, spans, (span) => {
        const spelling = text.slice(span.start, span.end);
        return span.kind === undefined ? spelling : handles.take(span, spelling);
      });
    },
    number(value) {
      const spelling = String(value);
      const known = found.known(spelling);
      // A short number that a field hides says nothing of other numbers that equal it.
      const isTelling = typeof known?.value === "string" || spelling.length >= MIN_MASKED_LENGTH;
      return known && isTelling ? handles.take(known, spelling) : value;
    },
    hidden(kind, given) {
      const value = asHidden(given);
      return handles.take({ kind, value, madeBy: "field" }, spellingOf(value));
    },
  };
}
