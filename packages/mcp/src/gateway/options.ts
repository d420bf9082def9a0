import type { Conversation } from "@factgate/conversation";
import type { ContractSource } from "@factgate/projection";
import type { LoginStore } from "../remote/login.js";
import type { ServerEntry } from "./server-entry.js";

/** The servers behind a gateway, and the boundary in front of them. */
export interface GatewayOptions {
  readonly servers: readonly ServerEntry[];
  readonly conversation: Conversation;
  /** The same that the conversation has. */
  readonly contracts: ContractSource;
  /** Given if the conversation's contracts or policy can change while it runs. */
  readonly changes?: RuleChanges | undefined;
  /** What becomes of tools without a contract. */
  readonly unmatched: "pass_masked" | "hide" | "fallback" | "pass";
  /** Tools go by their own names, which suits a gateway before one server. */
  readonly keepsNames?: boolean | undefined;
  /** The view of a tool with a contract is also its `structuredContent`. */
  readonly repeatsView?: boolean | undefined;
  /** Whether `read_more` is offered. Default `true`. */
  readonly pages?: boolean | undefined;
  /** Ends the gateway, once the calls that are open have their answers. */
  readonly signal?: AbortSignal | undefined;
  /** Is given the data of each result, unprojected, and its text if it is better read as text. */
  readonly record?: ((schemaId: string, data: unknown, text?: string) => Promise<void>) | undefined;
  /** The tokens that `signIn` has kept. Without it, no server is reached with OAuth. */
  readonly logins?: LoginStore | undefined;
  /** Is told what went wrong, in words that hold no data and no secret. */
  readonly warn: (message: string) => void;
  /** Is given the schema ids of all tools once, and the servers that were too slow or down. */
  readonly onToolIds?: ((ids: readonly string[], unlisted: readonly string[]) => void) | undefined;
}

export interface RuleChanges {
  /** Whether a tool has had a contract at any time. It is withheld while it has none. */
  readonly hadContract: (id: string) => boolean;
  /** Calls the listener after each change. */
  readonly listen: (listener: () => void) => void;
}
