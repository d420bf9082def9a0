// Each kind of reply as its first page, once its handles are in place.
import { decodeEscapes } from "@factgate/detect/internal";
import type { JsonObject } from "@factgate/path";
import type { Caveat, Drift, Projection, Unmatched } from "@factgate/projection";
import {
  caveatNotes,
  layoutOf,
  type Pageable,
  pageableOf,
  type Received,
  reportedCutNotes,
  TEXT_KEY,
  viewOf,
} from "@factgate/projection/internal";
import type { Memory } from "../memory.js";
import { recordOf } from "../pages/document.js";
import { type FirstPage, firstPage } from "../pages/first-page.js";
import { answerOf, errorAnswer, NO_BUDGET } from "../view.js";
import type { Parts } from "./parts.js";

/** What comes of one reply, before any of it is kept. */
export interface Shown extends FirstPage {
  readonly outcome: "facts" | "unmatched" | "error";
  readonly facts: JsonObject;
  /** The facts with all that can still be read. An error and a fallback copy have none. */
  readonly evidence?: JsonObject;
  /** Set if the evidence and the document are both just this text, which then needs no copy. */
  readonly text?: string;
  readonly parts?: Parts;
  readonly contract?: string;
  readonly schema?: string | undefined;
  readonly drift?: Drift[] | undefined;
}

const NOT_UNDERSTOOD =
  "No contract covers this reply, so this is only a small copy. Base no action on it.";
const NOT_SHOWN = "The call succeeded, but no contract covers its reply, so it is not shown.";

export function showReceived({ outcome, error, readable }: Received, memory: Memory): Shown {
  if (error) return showError(error, memory);
  return "facts" in outcome ? showFacts(outcome, readable, memory) : showCopy(outcome, memory);
}

export function showError(error: { error: string }, { settings }: Memory): Shown {
  return { outcome: "error", facts: {}, answer: errorAnswer(error, settings.style) };
}

/** The reply as the fact `text`, byte for byte but for handles. */
export function showWhole(text: string, caveats: readonly Caveat[], memory: Memory): Shown {
  const page = pageOf(
    TEXT_KEY,
    { kind: "text", text, keep: "first" },
    caveatNotes(caveats),
    memory,
  );
  return { ...asEvidence(text), ...page };
}

/** What is kept of a reply that passes whole. */
export function asEvidence(text: string): Omit<Shown, "answer"> {
  return { outcome: "unmatched", facts: { [TEXT_KEY]: text }, evidence: evidenceOf(text), text };
}

function showFacts(projection: Projection, readable: Received["readable"], memory: Memory): Shown {
  const { contract, schema, drift, caveats } = projection;
  // The report is left out, since its paths hold keys of the reply, which may be hidden values.
  const { _compact, ...facts } = projection.facts;
  const shown = { outcome: "facts", facts, contract, schema: schema ?? undefined, drift } as const;
  const { style } = memory.settings;
  const layout = layoutOf(projection);
  const whole = caveats && style.budget !== NO_BUDGET ? undefined : answerOf(viewOf(layout), style);
  if (whole && whole.text.length <= style.budget)
    return { ...shown, answer: whole, evidence: facts };

  const { content, fact } = readable?.() ?? { content: pageableOf(layout), fact: facts };
  const page = firstPage({ id: memory.history.newId(), content }, layout, style);
  return { ...shown, ...page, evidence: fact };
}

function showCopy({ data, _compact: report, caveats }: Unmatched, memory: Memory): Shown {
  const notes = [
    ...new Set([NOT_UNDERSTOOD, ...caveatNotes(caveats), ...reportedCutNotes(report)]),
  ];
  const page =
    data === undefined
      ? { answer: answerOf({ notes: [NOT_SHOWN] }, memory.settings.style) }
      : pageOf("data", { kind: "value", value: data }, notes, memory);
  return { outcome: "unmatched", facts: {}, ...page };
}

function pageOf(label: string, content: Pageable, notes: string[], { history, settings }: Memory) {
  const document = { id: history.newId(), content: recordOf(label, content) };
  return firstPage(document, { summary: null, notes }, settings.style);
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
