import type { Concealer } from "@factgate/compact/internal";
import { type Range, type Reason, replaceSpans } from "@factgate/detect";
import { findHandleLooks, isTellingNumber } from "@factgate/detect/internal";
import { asHidden, spellingOf } from "../handles/handle.js";
import { NewHandles } from "../handles/new-handles.js";
import type { Memory } from "../memory.js";
import type { Find } from "./finder.js";
import { type Finding, joinFindings } from "./finding.js";

/** Where a handle stands in place of a value, and why. */
export interface HiddenSpan extends Range {
  readonly kind: string;
  readonly reason: Reason;
  readonly handle: string;
}

/** Puts handles in place of what is found. They join the conversation's through `handles.keep`. */
export interface HandleConcealer extends Concealer {
  readonly handles: NewHandles;
  readonly spansIn: (text: string, masks: boolean) => HiddenSpan[];
}

/** The kind of a text in a reply that only looks like a handle. */
const LOOK_ALIKE = "text";

/** With `isReply`, what only looks like a handle gets one, so that it can be written back as it was. */
export function createConcealer(memory: Memory, find: Find, isReply = false): HandleConcealer {
  const handles = new NewHandles(memory.handles);

  /** A handle covers all that is found inside it. */
  const looksIn = (text: string): Finding[] =>
    findHandleLooks(text).map(({ start, end, text: value }) => {
      return {
        start,
        end,
        kind: LOOK_ALIKE,
        value,
        reason: "shape",
        madeBy: "pattern",
        firmness: 1,
      };
    });

  function spansIn(text: string, masks: boolean): HiddenSpan[] {
    const looks = looksIn(text);
    const staying = new Set(
      looks.map(({ value }) => String(value)).filter((look) => !isReply || handles.isHandle(look)),
    );
    return joinFindings(text, [...looks, ...find(text, masks)]).flatMap((finding) => {
      const { start, end, kind, reason } = finding;
      const spelling = text.slice(start, end);
      if (staying.has(spelling)) return [];
      const { object, value } = finding;
      const hidden =
        object && spellingOf(object) === value ? { ...finding, value: object } : finding;
      return [{ start, end, kind, reason, handle: handles.take(hidden, spelling) }];
    });
  }

  return {
    handles,
    spansIn,
    losesValues: false,
    kindUnder: memory.settings.detector.kindUnder,
    text: (text, masks) => withHandles(text, spansIn(text, masks)),
    number(value) {
      const digits = String(value);
      const [span] = isTellingNumber(digits) ? spansIn(digits, false) : [];
      return span && span.end - span.start === digits.length ? span.handle : value;
    },
    hidden(kind, given) {
      const value = asHidden(given);
      return handles.take({ kind, value, madeBy: "field" }, spellingOf(value));
    },
  };
}

export function withHandles(text: string, spans: readonly HiddenSpan[]): string {
  return replaceSpans(text, spans, ({ handle }) => handle);
}
