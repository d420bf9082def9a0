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
import type { Route } from "./catalog.js";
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
}

const RELAYED_INPUT: readonly unknown[] = ["elicitation/create", "roots/list"];

/** Admits a call, makes it, and gives what the client may see of its outcome. */
export async function callTool(
  call: Call,
  options: GatewayOptions,
): Promise<CallToolResult | InputRequiredResult> {
  const { route, request } = call;
  const { id, server, upstream, tool } = route;
  const details = { server, inputSchema: tool.inputSchema };
  const admitted = await options.conversation.admit(id, call.arguments, details);
  if (!admitted.ok) return errorResult(admitted.text);
  if (!isObject(admitted.arguments)) return errorResult("The arguments are no object.");
  const params = { name: tool.name, arguments: admitted.arguments, ...inputGivenIn(request) };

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
  if (isInputRequiredResult(raw)) return askClient(raw);
  const result = getOwn(raw, "isError") ? withoutSettings(raw, upstream.entry) : raw;
  return shownResult(admitted, result, options);
}

/** A call that answers `input_required` carries the answers, and the server's own state. */
function inputGivenIn({ inputResponses, requestState }: Call["request"]) {
  const state = requestState();
  return {
    ...(inputResponses && { inputResponses }),
    ...(typeof state === "string" && { requestState: state }),
  };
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
