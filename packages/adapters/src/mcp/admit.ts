import { getOwn, isObject } from "@factgate/path/internal";
import type { ActivePolicy } from "./policy.js";
import { type Answer, failure, METHOD_NOT_FOUND, type Message, type ReplyFilter } from "./rpc.js";
import { admitCall } from "./tool-call.js";
import { filterTools } from "./tool-list.js";

const HANDSHAKES = new Set<unknown>(["initialize", "server/discover"]);
const EITHER_WAY = ["ping", "notifications/cancelled", "notifications/progress"];

/** All that `hide` lets a client send, besides calls and lists of tools. */
const FROM_CLIENT = new Set<unknown>([
  ...HANDSHAKES,
  ...EITHER_WAY,
  "subscriptions/listen",
  "notifications/initialized",
  "notifications/roots/list_changed",
]);

/** All that `hide` lets a server send. Logs and sampling would carry data round the contracts. */
const FROM_SERVER = new Set<unknown>([
  ...EITHER_WAY,
  "roots/list",
  "elicitation/create",
  "notifications/elicitation/complete",
  "notifications/subscriptions/acknowledged",
  "notifications/tools/list_changed",
]);

const NOT_OFFERED = failure(METHOD_NOT_FOUND, "Only tools that have a contract are offered.");

/** Refuses a client's request, or says what is to be done with its reply. */
export async function admit(
  request: Message,
  data: unknown,
  policy: ActivePolicy,
): Promise<Answer | ReplyFilter> {
  const { method, params } = request;
  if (method === "tools/call") return admitCall(getOwn(data, "params"), policy);
  if (method === "tools/list") return (reply) => filterTools(reply, params, policy);
  if (policy.unmatched === "hide") {
    if (!FROM_CLIENT.has(method)) return NOT_OFFERED;
    if (HANDSHAKES.has(method)) return advertiseOnlyTools;
  }
  return String(method).startsWith("tasks/") ? policy.tasks.admit(request) : (reply) => reply;
}

/** The refusal of a server's request or notification, if it may not pass. */
export function admitFromServer(call: Message, policy: ActivePolicy): Answer | undefined {
  const isHidden = policy.unmatched === "hide" && !FROM_SERVER.has(call.method);
  return isHidden || policy.tasks.withholds(call) ? NOT_OFFERED : undefined;
}

function advertiseOnlyTools(reply: Message): Message {
  const { result } = reply;
  if (!isObject(result)) return reply;
  const capabilities = { tools: getOwn(result.capabilities, "tools") };
  return { ...reply, result: { ...result, capabilities } };
}
