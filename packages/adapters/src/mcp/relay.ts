import { getOwn, isObject } from "@factgate/path/internal";
import { admit, admitFromServer } from "./admit.js";
import { type Line, type Member, readLine, writeMessage } from "./line.js";
import { OpenRequests } from "./open-requests.js";
import { type ActivePolicy, activate, type McpPolicy } from "./policy.js";
import {
  type Answer,
  failure,
  INTERNAL_ERROR,
  INVALID_REQUEST,
  isId,
  type Message,
  PARSE_ERROR,
  replyTo,
} from "./rpc.js";
import { withoutTaskSupport } from "./tasks.js";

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

interface Session {
  readonly policy: ActivePolicy;
  readonly open: OpenRequests;
}

/** The texts that one message gives rise to: for the other side, and for its sender. */
interface Outcome {
  readonly onward?: string;
  readonly back?: string;
}

type Write = (message: Message) => string;
type RelayMember = (member: Member, write: Write, session: Session) => Promise<Outcome>;

const NOT_JSON = failure(PARSE_ERROR, "The line is not JSON-RPC.");
const NOT_JSON_RPC = failure(INVALID_REQUEST, "The message is not JSON-RPC.");
const ID_IN_USE = failure(INVALID_REQUEST, "A request with this id is still open.");
const BAD_REQUEST = failure(INTERNAL_ERROR, "The request could not be checked, and was not sent.");
const BAD_REPLY = failure(INTERNAL_ERROR, "The server answered, but its reply could not be read.");
const NOISE = "Left out a line from the server that is not JSON-RPC.";

/**
 * A relay for one connection. No message makes it reject: the request gets an error instead.
 *
 * @example
 * const relay = createMcpRelay({ contracts, prefix: "crm." });
 * const { toServer } = await relay.fromClient(requestLine);
 * const { toClient } = await relay.fromServer(replyLine);
 */
export function createMcpRelay(options: McpPolicy): McpRelay {
  const session = { policy: activate(options), open: new OpenRequests() };
  return {
    async fromClient(text) {
      const line = readLine(text);
      if (!line) return { toClient: writeReply(null, NOT_JSON) };
      const { onward, back } = await relayLine(text, line, fromClient, session);
      return { toServer: onward, toClient: back };
    },

    async fromServer(text) {
      const line = readLine(text);
      if (!line) {
        options.warn?.(NOISE);
        return {};
      }
      const { onward, back } = await relayLine(text, line, fromServer, session);
      return { toClient: onward, toServer: back };
    },

    abandon: (message) =>
      session.open.abandon().map((id) => writeReply(id, failure(INTERNAL_ERROR, message))),
  };
}

async function relayLine(text: string, line: Line, relay: RelayMember, session: Session) {
  const outcomes: Outcome[] = [];
  let isChanged = false;
  for (const member of line.members) {
    let isSame = false;
    const write: Write = (message) => {
      isSame = message === member.value;
      return isSame && !line.isBatch ? text : writeMessage(message);
    };
    const outcome = await relay(member, write, session);
    isChanged ||= !isSame || outcome.back !== undefined;
    outcomes.push(outcome);
  }
  const join = (side: keyof Outcome): string | undefined => {
    const texts = outcomes.flatMap((outcome) => outcome[side] ?? []);
    return line.isBatch && texts.length > 0 ? `[${texts.join(",")}]` : texts[0];
  };
  return { onward: isChanged ? join("onward") : text, back: join("back") };
}

const fromClient: RelayMember = async ({ value, data }, write, { policy, open }) => {
  if (!isMessage(value) || !(isCall(value) || isReply(value))) {
    const id = getOwn(value, "id");
    return { back: writeReply(isId(id) ? id : null, NOT_JSON_RPC) };
  }
  if (isCall(value) && open.get(value.id)) return refuse(value, ID_IN_USE);
  let sentId: unknown;
  try {
    if (!isCall(value)) return { onward: write(value) };
    const verdict = await admit(value, data, policy);
    if (typeof verdict !== "function") return refuse(value, verdict);
    if (!("id" in value)) return { onward: write(noteCancellation(value, open)) };
    const request = withoutTaskSupport(value);
    sentId = open.add(value.id, verdict);
    return { onward: write(sentId === value.id ? request : { ...request, id: sentId }) };
  } catch {
    open.take(sentId);
    policy.warn?.("Left out a message from the client that could not be checked.");
    return isCall(value) ? refuse(value, BAD_REQUEST) : {};
  }
};

const fromServer: RelayMember = async ({ value, data }, write, { policy, open }) => {
  if (!isMessage(value)) return leaveOut(NOISE, policy);
  if (isCall(value) && !("result" in value || "error" in value)) {
    const refusal = admitFromServer(value, policy);
    try {
      return refusal ? refuse(value, refusal) : { onward: write(value) };
    } catch {
      return refuse(value, BAD_REQUEST);
    }
  }
  const request = open.take(value.id);
  // A reply that nobody waits for could be a second, raw answer to a call.
  if (!request) {
    return leaveOut("Left out a reply from the server that answers no request.", policy);
  }
  if (!request.isAwaited) return {};
  const { id, filter } = request;
  try {
    if (isReply(value)) {
      return { onward: write(await filter(value.id === id ? value : { ...value, id }, data)) };
    }
  } catch {
    policy.warn?.("Left out a reply from the server that could not be read.");
  }
  return { onward: write(replyTo(id, BAD_REPLY)) };
};

function noteCancellation(notification: Message, open: OpenRequests): Message {
  const { method, params } = notification;
  if (method !== "notifications/cancelled" || !isObject(params)) return notification;
  const request = open.get(params.requestId);
  if (!request) return notification;
  request.isAwaited = false;
  if (request.sentId === request.id) return notification;
  return { ...notification, params: { ...params, requestId: request.sentId } };
}

function refuse(call: Message, answer: Answer): Outcome {
  return "id" in call ? { back: writeReply(call.id, answer) } : {};
}

function leaveOut(warning: string, policy: McpPolicy): Outcome {
  policy.warn?.(warning);
  return {};
}

function writeReply(id: unknown, answer: Answer): string {
  return writeMessage(replyTo(id, answer));
}

function isMessage(value: unknown): value is Message {
  return isObject(value) && "jsonrpc" in value && isId(value.id ?? 0);
}

/** A request or a notification. */
function isCall(message: Message): boolean {
  return typeof message.method === "string";
}

function isReply(message: Message): boolean {
  return !("method" in message) && ("result" in message || "error" in message);
}
