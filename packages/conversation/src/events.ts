import type { Drift } from "@factgate/projection";

/** One reply or refusal. It holds counts, codes and the contract's paths, and no value. */
export interface ConversationEvent {
  /** In ISO 8601. */
  at: string;
  schema: string;
  contract: string | null;
  outcome: "facts" | "unmatched" | "error" | "refused";
  chars_in: number;
  chars_out: number;
  /** How many different values were shown as handles. */
  hidden: number;
  drift: Drift[];
  /** A violation's place is left out, since it holds keys that a model wrote. */
  violations: { rule: string }[];
}

/** The details are worked out only if somebody listens. */
export type Emit = (schema: string, details: () => Partial<ConversationEvent>) => void;

export function emitterFor(onEvent: ((event: ConversationEvent) => unknown) | undefined): Emit {
  return (schema, details) => {
    if (!onEvent) return;
    const event: ConversationEvent = {
      at: new Date().toISOString(),
      schema,
      contract: null,
      outcome: "error",
      chars_in: 0,
      chars_out: 0,
      hidden: 0,
      drift: [],
      violations: [],
      ...details(),
    };
    // A listener that throws or rejects changes nothing.
    (async () => onEvent(event))().catch(() => {});
  };
}
