import { parseJson } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import {
  activate,
  admit,
  INTERNAL_ERROR,
  type McpPolicy,
  type Message,
  type Refusal,
  type ReplyFilter,
  type RpcError,
} from "./policy.js";

/** What a line gives rise to. A line that needs no change is sent on as it came. */
export interface Relayed {
  readonly toServer?: string;
  readonly toClient?: string;
}

/** Contracts between an MCP client and server, apart from any transport. Feed each side in order. */
export interface McpRelay {
  fromClient(line: string): Promise<Relayed>;
  fromServer(line: string): Promise<Relayed>;
  /** Error replies, a line each, to all the requests that still wait. */
  abandon(message: string): string[];
}

interface Line {
  readonly messages: readonly Message[];
  /** The text of a line that holds these messages instead. */
  readonly rewrite: (messages: readonly Message[]) => string | undefined;
}

const NOT_JSON_RPC: RpcError = { code: -32700, message: "The line is not JSON-RPC." };
const ID_IN_USE: RpcError = { code: -32600, message: "A request with this id is still open." };

export function createMcpRelay(options: McpPolicy): McpRelay {
  const policy = activate(options);
  // Only the client's requests are here. The server's have ids of their own, and pass untouched.
  const waiting = new Map<unknown, ReplyFilter>();

  async function refusalOf(message: Message): Promise<Refusal | undefined> {
    if (!("method" in message)) return undefined;
    if (waiting.has(message.id)) return { error: ID_IN_USE };
    const verdict = await admit(message, policy);
    if (typeof verdict !== "function") return verdict;
    if ("id" in message) waiting.set(message.id, verdict);
    return undefined;
  }

  /** A reply that nobody waits for could be a second, raw answer to a call, so it goes nowhere. */
  async function filter(message: Message, exact: () => unknown): Promise<Message | undefined> {
    if (!("result" in message || "error" in message)) return message;
    const replyFilter = waiting.get(message.id);
    waiting.delete(message.id);
    if (!replyFilter) policy.warn?.("Left out a reply from the server that answers no request.");
    return replyFilter?.(message, exact);
  }

  return {
    async fromClient(text) {
      const line = readLine(text);
      if (!line) return { toClient: JSON.stringify(errorReply(null, NOT_JSON_RPC)) };
      const passed: Message[] = [];
      const refused: Message[] = [];
      for (const message of line.messages) {
        const refusal = await refusalOf(message);
        if (!refusal) passed.push(message);
        else if ("id" in message) refused.push({ jsonrpc: "2.0", id: message.id, ...refusal });
      }
      return { toServer: line.rewrite(passed), toClient: line.rewrite(refused) };
    },

    async fromServer(text) {
      const line = readLine(text);
      if (!line) {
        policy.warn?.("Left out a line from the server that is not JSON-RPC.");
        return {};
      }
      const passed: Message[] = [];
      for (const [index, message] of line.messages.entries()) {
        const filtered = await filter(message, () => [parseJson(text)].flat()[index]);
        if (filtered) passed.push(filtered);
      }
      return { toClient: line.rewrite(passed) };
    },

    abandon(message) {
      const ids = [...waiting.keys()];
      waiting.clear();
      return ids.map((id) => JSON.stringify(errorReply(id, { code: INTERNAL_ERROR, message })));
    },
  };
}

/** One message, or a batch, which the revision of March 2025 allows. */
function readLine(text: string): Line | undefined {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return undefined;
  }
  const messages = [parsed].flat();
  if (messages.length === 0 || !messages.every(isMessage)) return undefined;
  const rewrite: Line["rewrite"] = (others) => {
    if (others.length === 0) return undefined;
    if (messages.every((message, index) => message === others[index])) return text;
    return JSON.stringify(Array.isArray(parsed) ? others : others[0]);
  };
  return { messages, rewrite };
}

function isMessage(value: unknown): value is Message {
  return (
    isObject(value) &&
    "jsonrpc" in value &&
    ["method", "result", "error"].some((key) => key in value)
  );
}

function errorReply(id: unknown, error: RpcError): Message {
  return { jsonrpc: "2.0", id, error };
}
