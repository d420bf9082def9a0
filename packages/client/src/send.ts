import { getOwn, isObject } from "@factgate/path/internal";
import { ClientError, invalidArgument, systemFailure } from "./client-error.js";

/** One request. */
export interface Call {
  readonly method: "GET" | "POST" | "DELETE";
  readonly path: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** JSON, unless the headers say otherwise. */
  readonly body?: BodyInit;
  readonly signal?: AbortSignal | undefined;
}

/** Makes one attempt, and gives the server's JSON. */
export type Send = <Answer>(call: Call) => Promise<Answer>;

/** The way to one server, under one key or token. */
export function createSend(baseUrl: string, secret: string | undefined): Send {
  const credentials = Object.fromEntries(
    headersOf(secret ? [["authorization", `Bearer ${secret}`]] : []),
  );

  return async <Answer>({ method, path, headers, body, signal }: Call) => {
    const contentType = body !== undefined && { "content-type": "application/json" };
    // Under "manual", Node keeps a copy of all that it streams. Some edge runtimes lack "error".
    const isStreamed = body instanceof ReadableStream || body instanceof Blob;
    const request = {
      method,
      headers: headersOf({ ...contentType, ...headers, ...credentials }),
      body,
      signal,
      duplex: "half",
      redirect: isStreamed ? "error" : "manual",
    } as const;
    const { response, text } = await exchange(baseUrl + path, request);
    // The server builds its answers from the same shapes that `Answer` is derived from.
    return answerOf(response, text) as Answer;
  };
}

/** An answer that no factgate server gives. */
export function badAnswer(status: number): ClientError {
  const message = `The server answered ${status}, and not as factgate does.`;
  return new ClientError("bad_answer", message, { status });
}

function headersOf(fields: HeadersInit): Headers {
  try {
    return new Headers(fields);
  } catch {
    // The platform's own error would quote the value.
    throw invalidArgument(
      "The API key, token or idempotency key has a character that a header cannot hold.",
    );
  }
}

async function exchange(url: string, request: RequestInit) {
  try {
    const response = await fetch(url, request);
    return { response, text: await response.text() };
  } catch (error) {
    request.signal?.throwIfAborted();
    const cause = getOwn(error, "cause");
    if (cause instanceof ClientError) throw cause;
    throw systemFailure("unreachable", "The server could not be reached.", cause);
  }
}

function answerOf({ ok, status, type }: Response, text: string): unknown {
  if (type === "opaqueredirect" || (status >= 300 && status < 400)) {
    const message = "The server answered with a redirect, which is not followed.";
    throw new ClientError("redirected", message, { status: status || null });
  }
  if (status === 204) return {};
  const answer = jsonIn(text);
  if (ok && isObject(answer)) return answer;
  throw refusalIn(answer, status) ?? badAnswer(status);
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function refusalIn(answer: unknown, status: number): ClientError | undefined {
  if (!isObject(answer) || !isObject(answer.error)) return undefined;
  const { code, message, details } = answer.error;
  if (typeof code !== "string" || typeof message !== "string") return undefined;
  return new ClientError(code, message, {
    status,
    details: isObject(details) ? details : {},
    requestId: typeof answer.request_id === "string" ? answer.request_id : null,
  });
}
