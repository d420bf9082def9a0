import type { Conversation, Kinds } from "@factgate/conversation";
import type { Notes, SentMemory } from "./request/sent-memory.js";

/** What a request and its answer share. */
export interface Chat {
  readonly conversation: Conversation;
  /** Not set if nothing is remembered. */
  readonly memory: SentMemory | undefined;
  readonly notes: Notes | undefined;
  /** Which handles are revealed in the answer's text. */
  readonly kinds: Kinds;
  readonly isCodingAgent: boolean;
  /** The JSON Schemas of the tools, by their names, as the agent gave them. */
  readonly schemas: ReadonlyMap<string, unknown>;
}
