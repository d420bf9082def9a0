import { createCompactor, Reporter } from "@factgate/compact";
import { decodeEscapes } from "@factgate/compact/internal";
import type { JsonObject, JsonValue } from "@factgate/path";
import type { Caveat } from "@factgate/projection";
import {
  caveatNotes,
  FALLBACK,
  type Pageable,
  reportedCutNotes,
  TEXT_KEY,
} from "@factgate/projection/internal";
import { recordOf } from "../pages/document.js";
import { firstPage } from "../pages/first-page.js";
import { outerValueOf, valuesOf } from "../pipeline/part.js";
import type { Unwrapped } from "../pipeline/unwrap.js";
import { answerOf } from "../view.js";
import { type Reception, type ReplyContext, untilAllKnown } from "./reception.js";

const NOT_UNDERSTOOD =
  "No contract covers this reply, so this is only a small copy. Base no action on it.";
const NOT_SHOWN = "The call succeeded, but no contract covers its reply, so it is not shown.";

const copyFallback = createCompactor(FALLBACK);

/** The reply as the fact `text`, byte for byte but for handles. */
export function receiveMasked(
  raw: string,
  caveats: readonly Caveat[],
  context: ReplyContext,
): Reception {
  const { concealer, style } = context;
  const notes = caveatNotes(caveats);
  const text = concealer.protect(raw);
  const facts = { [TEXT_KEY]: text };
  const received = {
    outcome: "unmatched",
    facts,
    evidence: evidenceOf(text),
    text,
  } as const;
  const whole =
    text.length <= style.budget &&
    answerOf({ display: { ...facts }, ...(notes.length > 0 && { notes }) }, style);
  if (whole && whole.text.length <= style.budget) return { ...received, answer: whole };
  const content = recordOf(TEXT_KEY, { kind: "text", text, keep: "first" });
  return {
    ...received,
    ...firstPage({ id: context.newId(), content }, { summary: null, notes }, style),
  };
}

/** A model reads the `\n` in JSON text as the end of a line, and takes the id after it without the `n`. */
function evidenceOf(text: string): JsonObject {
  if (!/^\s*[[{]/.test(text)) return { [TEXT_KEY]: text };
  return {
    // On demand, since few conversations ask and it would double what a large reply takes.
    get [TEXT_KEY]() {
      return decodeEscapes(text);
    },
  };
}

export function receiveFallback(
  { parts, isA2a, caveats }: Unwrapped,
  context: ReplyContext,
): Reception {
  const { concealer, style } = context;
  const data = parts.map((part) => valuesOf(part).at(-1) ?? outerValueOf(part));
  const { value, report } = untilAllKnown(context, () => {
    const reporter = new Reporter();
    reporter.conceal = concealer.text;
    const copy: JsonValue = copyFallback(isA2a ? data : data[0], reporter) ?? null;
    return { value: concealer.keysAndNumbers(copy), report: reporter.finish() };
  });
  const around = caveatNotes([...caveats, ...parts.flatMap((part) => part.caveats)]);
  const notes = [...new Set([NOT_UNDERSTOOD, ...around, ...reportedCutNotes(report)])];
  const content: Pageable = { kind: "value", value };
  const page = firstPage(
    { id: context.newId(), content: recordOf("data", content) },
    { summary: null, notes },
    style,
  );
  return { outcome: "unmatched", facts: {}, ...page };
}

export function receiveNothing({ style }: ReplyContext): Reception {
  return { outcome: "unmatched", facts: {}, answer: answerOf({ notes: [NOT_SHOWN] }, style) };
}
