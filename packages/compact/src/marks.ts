// Marks such as `[email]`, for where no conversation could give a value back.
import { findSensitive, KnownValues, maskText } from "@factgate/detect";
import { isTellingNumber, joinSpans, writeMasks } from "@factgate/detect/internal";
import type { Concealer } from "./concealer.js";
import type { Exposed, Reception } from "./exposed.js";

/** For a value by itself, of which nothing else is known. */
export const MARKS: Concealer = {
  losesValues: true,
  text: (text, masks) => (masks ? maskText(text) : text),
  number: (value) => value,
  hidden: (kind) => `[${kind}]`,
};

/** Marks for one reply: a value that is hidden in one place of it is hidden in the others. */
export function marksFor({ hidden, found, texts }: Exposed): Concealer {
  if (hidden.length === 0 && texts.size === 0) return MARKS;
  const known = new KnownValues();
  const detected = new Map(Array.from(texts, (text) => [text, findSensitive(text)]));
  for (const value of [...hidden, ...found, ...[...detected.values()].flat()]) known.learn(value);
  return {
    ...MARKS,
    text(text, masks) {
      const sensitive = masks ? (detected.get(text) ?? findSensitive(text)) : [];
      return writeMasks(text, joinSpans(text, [...sensitive, ...known.find(text)]));
    },
    number(value) {
      const digits = String(value);
      const [span] = isTellingNumber(digits) ? known.find(digits) : [];
      return span ? MARKS.hidden(span.kind, value) : value;
    },
  };
}

export function withMarks<Result>({ expose, finish }: Reception<Result>): Result {
  return finish(marksFor(expose()));
}
