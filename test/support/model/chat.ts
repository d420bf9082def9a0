// A chat in the form of no provider, so that one case can go through every SDK.
import type {
  Conversation,
  ConversationOptions,
} from "../../../packages/conversation/dist/index.js";
import type { GuardFetchOptions } from "../../../packages/model/dist/index.js";
import type { Call } from "./answers.js";

export type Turn =
  | { readonly user: string }
  | { readonly said: string }
  | { readonly call: Call }
  | {
      readonly resultOf: Call;
      readonly text: string;
      readonly isError?: boolean;
      readonly image?: string;
    };

export interface Question {
  readonly turns: readonly Turn[];
  readonly system?: string;
  readonly tools?: readonly { name: string; description?: string; schema: object }[];
  /** The JSON Schema of the answer. */
  readonly form?: object;
  readonly signal?: AbortSignal;
  /** Is told of each call as soon as the SDK hears of it. */
  readonly onCall?: () => void;
}

export interface Heard {
  readonly text: string;
  readonly calls: { id: string; name: string; input: unknown }[];
  readonly wantsTools: boolean;
  readonly outputTokens: number | undefined;
}

export type Client = (question: Question) => Promise<Heard>;

export type Connect = (
  guard: Conversation | ConversationOptions,
  options: GuardFetchOptions & { baseURL?: string },
  isStreamed: boolean,
) => Client;

/** No SDK takes a key or an address from the environment. Nothing listens at this one. */
export function settingsFor(
  fetch: typeof globalThis.fetch | undefined,
  baseURL = "http://127.0.0.1:9/v1",
) {
  return { apiKey: "made-up", authToken: undefined, baseURL, fetch, maxRetries: 0 };
}

export function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
