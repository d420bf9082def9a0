import type { Drift } from "@factgate/projection";

/** One reply, refusal or further page. It holds counts, codes and paths, and no value. */
export interface ConversationEvent {
  /** In ISO 8601. */
  at: string;
  /** The call's id: the door's, or else a random one. */
  call: string;
  /** From when the call was asked for until its view was ready. */
  ms: number;
  schema: string;
  contract: string | null;
  outcome: "facts" | "unmatched" | "error" | "refused" | "page";
  /** What a model would have been shown without factgate. */
  chars_in: number;
  chars_out: number;
  /** How many different values were shown as handles. */
  hidden: number;
  /** The same, by kind. */
  kinds: Record<string, number>;
  drift: Drift[];
  /** In a path, a key that could be a value is `*`. */
  violations: { rule: string; path: string }[];
}

export function countKinds(handles: readonly { kind: string }[]): ConversationEvent["kinds"] {
  const counts = new Map<string, number>();
  for (const { kind } of handles) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return Object.fromEntries(counts);
}
