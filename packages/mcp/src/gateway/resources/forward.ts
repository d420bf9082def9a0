import {
  type InputRequiredResult,
  isInputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import { chatOf } from "../chats.js";
import { failureOf } from "../failure.js";
import type { GatewayOptions } from "../options.js";
import {
  type Incoming,
  inputGivenIn,
  NO_SAMPLING,
  relayedQuestions,
  relayOf,
  throwIfForClient,
} from "../relay/relay.js";
import { screenTexts } from "../relay/screen.js";
import type { Upstream } from "../upstream.js";
import { protectParts } from "./protect-parts.js";

/** A client's request that is no call, and the server that it is for. */
export interface Forwarding<Result> {
  readonly upstream: Upstream;
  readonly request: Incoming;
  readonly params: Record<string, unknown>;
  readonly isResult: (value: unknown) => value is Result;
  /** It is a tool's user interface: code for the client's frame, which handles would break. */
  readonly isPage?: boolean;
}

/** Gives the server's result protected, or its questions. */
export async function forward<Result>(
  { upstream, request, params, isResult, isPage }: Forwarding<Result>,
  options: GatewayOptions,
): Promise<Result | InputRequiredResult> {
  const { method } = request;
  const outgoing = { method, params: { ...params, ...inputGivenIn(request) } };
  const raw = await upstream.request(outgoing, relayOf(request)).catch(async (error: unknown) => {
    throw await shownError(error, upstream, method, options);
  });
  if (isInputRequiredResult(raw)) {
    const questions = relayedQuestions(raw);
    if (!questions) throw new ProtocolError(ProtocolErrorCode.InternalError, NO_SAMPLING);
    return questions;
  }
  const chat = chatOf(options.conversation, request._meta);
  const source = { server: upstream.idStart, method, params, chat };
  const shown = isPage ? raw : await protectParts(raw, source, options);
  if (isResult(shown)) return shown;
  const message = `The server ${upstream.name} gave an answer that cannot be read.`;
  throw new ProtocolError(ProtocolErrorCode.InternalError, message);
}

/** A server's own error keeps its code, and loses its data. */
export async function shownError(
  error: unknown,
  upstream: Upstream,
  method: string,
  options: GatewayOptions,
): Promise<ProtocolError> {
  throwIfForClient(error);
  if (!(error instanceof ProtocolError)) {
    const message = `The server ${upstream.name} ${failureOf(error).message}`;
    return new ProtocolError(ProtocolErrorCode.InternalError, message);
  }
  const [message] = (await screenTexts(upstream, method, [error.message], options)) ?? [];
  return new ProtocolError(error.code, message ?? `The server ${upstream.name} refused.`);
}
