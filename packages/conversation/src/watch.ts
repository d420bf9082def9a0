import type { ConversationEvent } from "./events.js";
import { randomId } from "./random-id.js";
import { type SpanDetails, startSpan } from "./spans.js";

/** How a door names a call in its event and its span. */
export interface CallNames {
  /** The id that the model's provider or the client gave the call. */
  readonly callId?: string | undefined;
  readonly span?: SpanDetails | undefined;
}

/** A call from its start to its event. */
export interface Watch {
  /** Runs work with the call's span as the parent of any others. */
  within<Value>(work: () => Value): Value;
  /** The details are worked out only if somebody listens. */
  end(details: () => Partial<ConversationEvent>): void;
  /** Ends the span, with no event. */
  leave(errorType?: string): void;
}

export type StartWatch = (schema: string, names?: CallNames) => Watch;

export function watcherFor(
  onEvent: ((event: ConversationEvent) => unknown) | undefined,
): StartWatch {
  return (schema, names = {}) => {
    const started = performance.now();
    const call = names.callId ?? randomId(() => false) + randomId(() => false);
    const span = startSpan(schema, call, names.span);

    async function report(details: () => Partial<ConversationEvent>): Promise<void> {
      const event: ConversationEvent = {
        at: new Date().toISOString(),
        call,
        ms: Math.round((performance.now() - started) * 10) / 10,
        schema,
        contract: null,
        outcome: "error",
        chars_in: 0,
        chars_out: 0,
        hidden: 0,
        kinds: {},
        drift: [],
        violations: [],
        ...details(),
      };
      span?.end(event);
      await onEvent?.(event);
    }

    return {
      within: (work) => (span ? span.within(work) : work()),
      end(details) {
        // A listener that throws or rejects changes nothing.
        if (onEvent || span) report(details).catch(() => {});
      },
      leave: (errorType) => span?.leave(errorType),
    };
  };
}
