import { ConversationError } from "@factgate/conversation";

/** Why a request is not sent on. The message says what to do, and holds nothing of the request's data. */
export class RefusedRequest extends Error {
  override readonly name = "RefusedRequest";
  readonly status: number;

  constructor(status: number, message: string) {
    super(`factgate did not send this request. ${message}`);
    this.status = status;
  }
}

const MAY_PASS = ["unavailable", "recognizer_failed", "state_failed"];

/** Only our own messages are known to hold no data. */
export function asRefusal(error: unknown): RefusedRequest {
  if (error instanceof RefusedRequest) return error;
  if (error instanceof ConversationError) {
    return new RefusedRequest(MAY_PASS.includes(error.code) ? 503 : 400, error.message);
  }
  return new RefusedRequest(400, "It is too large or too deeply nested to be read. Send less.");
}

const ANTHROPIC_TYPES = new Map([
  [403, "permission_error"],
  [413, "request_too_large"],
  [503, "api_error"],
]);

/** A refusal in the shape of the provider that the request was for. */
export function refusalFor(
  { url, headers }: Pick<Request, "url" | "headers">,
  { status, message }: RefusedRequest,
): Response {
  const isAnthropic =
    headers.has("anthropic-version") || /\/messages\b/.test(new URL(url).pathname);
  const type = "invalid_request_error";
  const body = isAnthropic
    ? { type: "error", error: { type: ANTHROPIC_TYPES.get(status) ?? type, message } }
    : { error: { message, type, param: null, code: "factgate_refused" } };
  return Response.json(body, { status });
}
