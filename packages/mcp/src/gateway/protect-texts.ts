import type { Conversation } from "@factgate/conversation";
import type { GatewayOptions } from "./options.js";

/** Where texts that are no tool's result come from. */
export interface TextSource {
  /** The start of the ids of the server's tools, as in a route. */
  readonly server: string;
  /** MCP's method, such as `resources/read`. It stands where a tool's name would. */
  readonly method: string;
  /** What was asked for, such as `{ uri }`. A file in it becomes the source of a secret. */
  readonly params?: unknown;
  /** The chat whose evidence they become. Default: the gateway's own conversation. */
  readonly chat?: Conversation;
}

/** One text for each, protected like a result without a contract. Nothing is cut for size. */
export async function protectTexts(
  texts: readonly string[],
  { server, method, params, chat }: TextSource,
  { conversation, unmatched }: GatewayOptions,
): Promise<string[]> {
  if (unmatched === "pass") return [...texts];
  const call = { id: server + method, server, arguments: params };
  const passage = { from: "tool", value: texts, isError: false, call } as const;
  const [shown] = await (chat ?? conversation).protectAll([passage]);
  if (Array.isArray(shown)) return shown.map(String);
  // A small copy or a refusal is one text for them all.
  return texts.map((_, index) => (index === 0 ? String(shown) : ""));
}
