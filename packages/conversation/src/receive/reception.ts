import type { JsonObject } from "@factgate/path";
import type { Drift } from "@factgate/projection";
import type { ReplyConcealer } from "../handles/reply-concealer.js";
import type { ReplyHandles } from "../handles/reply-handles.js";
import type { FirstPage } from "../pages/first-page.js";
import { errorView } from "../pipeline/view-reply.js";
import { errorAnswer, type Style } from "../view.js";

/** What a conversation brings to one reply. */
export interface ReplyContext {
  readonly handles: ReplyHandles;
  readonly concealer: ReplyConcealer;
  readonly style: Style;
  readonly newId: () => string;
}

/** What comes of one reply, before any of it is kept. */
export interface Reception extends FirstPage {
  readonly outcome: "facts" | "unmatched" | "error";
  readonly facts: JsonObject;
  /** The facts with all that can still be read. An error and a fallback copy have none. */
  readonly evidence?: JsonObject;
  /** Set if the evidence and the document are both just this text, which then needs no copy. */
  readonly text?: string;
  readonly drift?: Drift[] | undefined;
}

/** A tool's own error. */
export function receiveError(
  texts: readonly string[],
  { concealer, style }: ReplyContext,
): Reception {
  return {
    outcome: "error",
    facts: {},
    answer: errorAnswer(errorView(texts, concealer.text), style),
  };
}

/** Does the work again if it found values to hide, since they may stand in what it had passed by then. */
export function untilAllKnown<Result>({ handles }: ReplyContext, work: () => Result): Result {
  const first = work();
  return handles.learnedCount === 0 ? first : work();
}
