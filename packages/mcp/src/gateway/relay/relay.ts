import { getOwn } from "@factgate/path/internal";
import type { Progress } from "@modelcontextprotocol/client";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  isSpecType,
  LOG_LEVEL_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
  specTypeSchemas,
  UrlElicitationRequiredError,
} from "@modelcontextprotocol/server";

/** A request of the gateway's client. */
export type Incoming = ServerContext["mcpReq"];

/** What a request to a server needs of the client's request that it stands for. */
export interface Relay {
  readonly signal: AbortSignal;
  /** A client of the 2026 revision says these anew with each request. */
  readonly capabilities: ClientCapabilities | undefined;
  readonly logLevel: unknown;
  readonly log: Incoming["log"];
  readonly progress: ((progress: Progress) => Promise<void>) | undefined;
}

const RELAYED_INPUT: readonly unknown[] = ["elicitation/create", "roots/list"];
export const NO_SAMPLING = "The server asked for sampling, which the gateway refuses.";

const APPS = "io.modelcontextprotocol/ui";

/** Sampling is never among them: it would show a model what no contract has seen. */
export function relayedCapabilities(declared: ClientCapabilities): ClientCapabilities {
  const { roots, elicitation, extensions } = declared;
  const apps = extensions?.[APPS];
  return {
    ...(roots && { roots }),
    ...(elicitation && { elicitation }),
    ...(apps && { extensions: { [APPS]: apps } }),
  };
}

export function relayOf({ signal, envelope, log, notify, _meta }: Incoming): Relay {
  const declared = specTypeSchemas.ClientCapabilities["~standard"].validate(
    getOwn(envelope, CLIENT_CAPABILITIES_META_KEY),
  );
  const progressToken = _meta?.progressToken;
  return {
    signal,
    capabilities: declared.issues ? undefined : relayedCapabilities(declared.value),
    logLevel: getOwn(envelope, LOG_LEVEL_META_KEY),
    log,
    progress:
      progressToken === undefined
        ? undefined
        : (progress) =>
            notify({ method: "notifications/progress", params: { ...progress, progressToken } }),
  };
}

/** A request that answers `input_required` carries the answers, and the server's own state. */
export function inputGivenIn({ inputResponses, requestState }: Incoming) {
  const state = requestState();
  return {
    ...(inputResponses && { inputResponses }),
    ...(typeof state === "string" && { requestState: state }),
  };
}

/**
 * A server's questions as the client gets them, or nothing if one is for a model. The SDK puts them
 * to a client of the 2025 revision itself, and then calls us again.
 */
export function relayedQuestions({ inputRequests = {}, requestState }: InputRequiredResult) {
  const methods = Object.values(inputRequests ?? {}).map((entry) => getOwn(entry, "method"));
  if (!methods.every((method) => RELAYED_INPUT.includes(method))) return undefined;
  const state = typeof requestState === "string" && { requestState };
  return { resultType: "input_required" as const, inputRequests, ...state };
}

/** The pages that a server of the 2025 revision wants the user to visit first. */
export function signInsOf(error: unknown) {
  if (!(error instanceof ProtocolError)) return [];
  if (error.code !== ProtocolErrorCode.UrlElicitationRequired) return [];
  return [getOwn(error.data, "elicitations")]
    .flat()
    .filter((entry) => isSpecType.ElicitRequestURLParams(entry))
    .map(({ mode, message, url, elicitationId }) => ({ mode, message, url, elicitationId }));
}

/** Throws the errors that are meant for the client's program, and not for its model. */
export function throwIfForClient(error: unknown): void {
  const signIns = signInsOf(error);
  if (signIns.length > 0) throw new UrlElicitationRequiredError(signIns);
  const code = ProtocolErrorCode.MissingRequiredClientCapability;
  if (!(error instanceof ProtocolError) || error.code !== code) return;
  const requiredCapabilities = getOwn(error.data, "requiredCapabilities");
  if (!isSpecType.ClientCapabilities(requiredCapabilities)) return;
  const message = requiredCapabilities.sampling
    ? NO_SAMPLING
    : "The server needs a capability that the request does not declare.";
  throw new ProtocolError(code, message, { requiredCapabilities });
}
