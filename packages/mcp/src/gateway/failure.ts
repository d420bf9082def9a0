import {
  InsufficientScopeError,
  type JSONRPCMessage,
  ProtocolErrorCode,
  type RequestId,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  UnauthorizedError,
} from "@modelcontextprotocol/client";

/** What went wrong with a server, in our own words, which go on from its name. */
export class ServerFailure extends Error {}

/** The server has forgotten our session, so it has not run the request. */
export class SessionExpired extends ServerFailure {}

/** What a server says of the OAuth token that it wants. */
export interface Challenge {
  readonly scope?: string | undefined;
  readonly resourceMetadataUrl?: URL | undefined;
}

/** The user has to sign in, and the message says how. */
export class SignInNeeded extends ServerFailure {
  readonly challenge: Challenge;

  constructor(message: string, challenge: Challenge) {
    super(message);
    this.challenge = challenge;
  }
}

const NEEDS_SIGN_IN =
  "needs a valid token in its headers (HTTP 401). OAuth takes a state, and no Authorization header.";

/** The SDK's and the system's messages may hold a URL, a header or a body, so none is repeated. */
export function failureOf(error: unknown): ServerFailure {
  if (error instanceof SdkError && error.cause instanceof ServerFailure) return error.cause;
  return error instanceof ServerFailure ? error : new ServerFailure(reasonOf(error));
}

/** The failure of a request whose answer is past the limit. */
export function tooLarge(maxBytes: number): ServerFailure {
  return new ServerFailure(`answered with more than ${maxBytes / 2 ** 20} MiB. Ask for less.`);
}

/** What a transport delivers in place of an answer that it could not get. `send` throws the failure. */
export function failedAnswer(id: RequestId, failure: ServerFailure): JSONRPCMessage {
  const error = { code: ProtocolErrorCode.InternalError, message: failure.message, data: failure };
  return { jsonrpc: "2.0", id, error };
}

/** Whether the SDK failed for this reason. */
export function hasCode(error: unknown, code: SdkErrorCode): boolean {
  return error instanceof SdkError && error.code === code;
}

/** Whether a remote server may no longer know us. An overloaded one does, and other calls go on. */
export function mayHaveLostSession(error: unknown): boolean {
  if (error instanceof SignInNeeded) return false;
  return !(error instanceof SdkHttpError) || error.status === 400 || error.status === 404;
}

function reasonOf(error: unknown): string {
  if (error instanceof UnauthorizedError) return NEEDS_SIGN_IN;
  if (error instanceof InsufficientScopeError) return "needs an OAuth token with a wider scope.";
  if (error instanceof SdkHttpError) {
    return error.status === 401 ? NEEDS_SIGN_IN : `answered with HTTP ${error.status}.`;
  }
  if (hasCode(error, SdkErrorCode.RequestTimeout)) return "did not answer in time.";
  if (hasCode(error, SdkErrorCode.ConnectionClosed)) return "stopped before it answered.";
  return "could not be reached, or gave no usable answer.";
}
