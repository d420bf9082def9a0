import type { Call as Admitted } from "@factgate/conversation";
import { getOwn, isObject } from "@factgate/path/internal";
import { ProtocolError } from "@modelcontextprotocol/client";
import {
  type CallToolResult,
  type InputRequiredResult,
  isInputRequiredResult,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Approval } from "./approval.js";
import type { Route } from "./catalog.js";
import { chatOf } from "./chats.js";
import { withoutSettings } from "./echoed-settings.js";
import { failureOf } from "./failure.js";
import type { GatewayOptions } from "./options.js";
import { NO_SAMPLING, relayedQuestions, relayOf, throwIfForClient } from "./relay/relay.js";
import { errorResult, resultOf, shownResult } from "./results.js";

/** A client's call to a server's tool. */
export interface Call {
  readonly route: Route;
  readonly arguments: Record<string, unknown>;
  readonly request: ServerContext["mcpReq"];
  readonly approval: Approval;
  /** The client can put a question to its user. */
  readonly canAsk: boolean;
}

const TRACE_KEYS = ["traceparent", "tracestate", "baggage"];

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
    raw = await upstream.call(tool, params, relayOf(request));
  } catch (error) {
    request.signal.throwIfAborted();
    throwIfForClient(error);
    const said =
      error instanceof ProtocolError
        ? withoutSettings(error.message, upstream.entry)
        : `The server ${upstream.name} ${failureOf(error).message}`;
    return resultOf(await admitted.receive(said, { isError: true }));
  }
  if (isInputRequiredResult(raw)) {
    const questions = relayedQuestions({
      ...raw,
      requestState: await approval.stateFor(raw.requestState),
    });
    return questions ?? errorResult(NO_SAMPLING);
  }
  const result = getOwn(raw, "isError") ? withoutSettings(raw, upstream.entry) : raw;
  return shownResult(admitted, result, options);
}

function traceContextOf({ _meta = {} }: Call["request"]) {
  const entries = Object.entries(_meta).filter(([key]) => TRACE_KEYS.includes(key));
  return entries.length > 0 ? { _meta: Object.fromEntries(entries) } : {};
}
