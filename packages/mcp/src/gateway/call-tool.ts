import type { Call as Admitted } from "@factgate/conversation";
import { getOwn, isObject } from "@factgate/path/internal";
import {
  ProtocolError,
  ProtocolErrorCode,
  type RequestOptions,
} from "@modelcontextprotocol/client";
import {
  type CallToolResult,
  type InputRequiredResult,
  isInputRequiredResult,
  isSpecType,
  type ServerContext,
  UrlElicitationRequiredError,
} from "@modelcontextprotocol/server";
import type { Approval } from "./approval.js";
import type { Route } from "./catalog.js";
import { chatOf } from "./chats.js";
import { CANNOT_ASK } from "./client-link.js";
import { withoutSettings } from "./echoed-settings.js";
import { failureOf } from "./failure.js";
import type { GatewayOptions } from "./options.js";
import { errorResult, resultOf, shownResult } from "./results.js";

/** A client's call to a server's tool. */
export interface Call {
  readonly route: Route;
  readonly arguments: Record<string, unknown>;
  readonly request: ServerContext["mcpReq"];
  /** The client speaks the 2026 revision. */
  readonly isModern: boolean;
  readonly approval: Approval;
  /** The client can put a question to its user. */
  readonly canAsk: boolean;
}

const TRACE_KEYS = ["traceparent", "tracestate", "baggage"];
const RELAYED_INPUT: readonly unknown[] = ["elicitation/create", "roots/list"];

/** Admits a call, makes it, and gives what the client may see of its outcome. */
export async function callTool(
  call: Call,
  options: GatewayOptions,
): Promise<CallToolResult | InputRequiredResult> {
  const { route, request, approval } = call;
  const chat = chatOf(options.conversation, request._meta);
  const admitted = await chat.admit(route.id, call.arguments, {
    server: route.server,
    inputSchema: route.tool.inputSchema,
    ask: call.canAsk ? approval.ask : undefined,
    span: { name: `tools/call ${route.name}`, attributes: { "mcp.method.name": "tools/call" } },
  });
  if (!admitted.ok) return (await approval.question()) ?? errorResult(admitted.text);
  try {
    return await makeCall(call, admitted, options);
  } finally {
    // After an abort or a request for input, no reply has ended the span.
    admitted.leave({ isAborted: request.signal.aborted });
  }
}

async function makeCall(
  call: Call,
  admitted: Admitted,
  options: GatewayOptions,
): Promise<CallToolResult | InputRequiredResult> {
  const { route, request, approval } = call;
  const { upstream, tool } = route;
  if (!isObject(admitted.arguments)) return errorResult("The arguments are no object.");
  const params = {
    name: tool.name,
    arguments: admitted.arguments,
    ...approval.serverInput,
    ...traceContextOf(request),
  };

  let raw: unknown;
  try {
    raw = await upstream.call(tool, params, relayOptions(request));
  } catch (error) {
    request.signal.throwIfAborted();
    const signIns = signInsOf(error);
    if (signIns.length > 0 && call.isModern) return errorResult(CANNOT_ASK);
    if (signIns.length > 0) throw new UrlElicitationRequiredError(signIns);
    const said =
      error instanceof ProtocolError
        ? withoutSettings(error.message, upstream.entry)
        : `The server ${upstream.name} ${failureOf(error).message}`;
    return resultOf(await admitted.receive(said, { isError: true }));
  }
  if (isInputRequiredResult(raw)) {
    return askClient({ ...raw, requestState: await approval.stateFor(raw.requestState) });
  }
  const result = getOwn(raw, "isError") ? withoutSettings(raw, upstream.entry) : raw;
  return shownResult(admitted, result, options);
}

function traceContextOf({ _meta = {} }: Call["request"]) {
  const entries = Object.entries(_meta).filter(([key]) => TRACE_KEYS.includes(key));
  return entries.length > 0 ? { _meta: Object.fromEntries(entries) } : {};
}

function relayOptions({ signal, notify, _meta }: Call["request"]): RequestOptions {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return { signal };
  return {
    signal,
    // Its message is free text, which could hold data.
    onprogress: ({ progress, total }) => {
      const params = { progressToken, progress, ...(total !== undefined && { total }) };
      notify({ method: "notifications/progress", params }).catch(() => {});
    },
  };
}

/** The SDK puts the questions to a client of the 2025 revision itself, and then calls us again. */
function askClient({ inputRequests = {}, requestState }: InputRequiredResult) {
  const methods = Object.values(inputRequests ?? {}).map((entry) => getOwn(entry, "method"));
  if (!methods.every((method) => RELAYED_INPUT.includes(method))) {
    return errorResult("The server asked for sampling, which the gateway refuses.");
  }
  const state = typeof requestState === "string" && { requestState };
  return { resultType: "input_required" as const, inputRequests, ...state };
}

/** The pages that a server of the 2025 revision wants the user to visit first. */
function signInsOf(error: unknown) {
  if (!(error instanceof ProtocolError)) return [];
  if (error.code !== ProtocolErrorCode.UrlElicitationRequired) return [];
  return [getOwn(error.data, "elicitations")]
    .flat()
    .filter((entry) => isSpecType.ElicitRequestURLParams(entry))
    .map(({ mode, message, url, elicitationId }) => ({ mode, message, url, elicitationId }));
}
