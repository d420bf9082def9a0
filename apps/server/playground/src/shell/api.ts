import { currentKey, onKeyEvent, reportKey } from "./key.js";

/** A failure whose message is fit to show. */
export class Refusal extends Error {
  /** The server's code, if it is the server that refused. */
  readonly code: string | undefined;
  readonly details: RefusalDetails;

  constructor(message: string, code?: string, details: RefusalDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

interface RefusalDetails {
  readonly issues?: readonly { line: number; column: number; message: string }[];
  readonly more?: number;
  readonly path?: string;
}

const TOO_LARGE = "This is more than the server takes. Try a part, or raise its --max-body-bytes.";

/** A POST may be a large upload, and may then wait for a thread. */
const PATIENCE_SECONDS = { GET: 8, POST: 60 };

/** A GET, or with a body a POST. Paths are relative, so that the page works behind a prefix. */
export async function call<Answer>(
  path: string,
  body?: string,
  signal?: AbortSignal,
): Promise<Answer> {
  const seconds = PATIENCE_SECONDS[methodFor(body)];
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), seconds * 1000);
  try {
    return await exchange(path, body, AbortSignal.any([late.signal, signal ?? late.signal]));
  } catch (error) {
    if (!late.signal.aborted) throw error;
    throw new Refusal(`The server has not answered for ${seconds} seconds.`);
  } finally {
    clearTimeout(timer);
  }
}

const methodFor = (body: string | undefined) => (body === undefined ? "GET" : "POST");

async function exchange<Answer>(
  path: string,
  body: string | undefined,
  signal: AbortSignal,
): Promise<Answer> {
  const key = currentKey();
  const headers = {
    "content-type": "application/json",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const response = await fetch(path, { method: methodFor(body), headers, body, signal }).catch(
    () => {
      throw new Refusal("The server does not answer. Is it still running?");
    },
  );
  const reason = whyRefused(key, response.status);
  // An answer to an earlier key says nothing of this one.
  const isCurrent = key === currentKey();
  if (reason && !isCurrent && currentKey()) return exchange(path, body, signal);
  if (isCurrent && response.ok) reportKey({ type: "accepted" });
  if (isCurrent && reason) reportKey({ type: "refused", reason });
  if (reason) throw new Refusal(`${reason} Enter one above.`, "unauthorized");
  if (response.status === 413) throw new Refusal(TOO_LARGE, "too_large");

  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer !== undefined) return answer;
  const { message, code, details } = answer?.error ?? {};
  if (typeof message === "string") throw new Refusal(message, code, details);
  throw new Refusal(`The server's answer could not be read (HTTP ${response.status}).`);
}

/** If `error` was for want of a key, `action` follows once another is given. */
export function afterNewKey(error: unknown, action: () => void): void {
  if (!(error instanceof Refusal) || error.code !== "unauthorized") return;
  const stop = onKeyEvent(({ type }) => {
    if (type !== "changed") return;
    stop();
    action();
  });
}

/** `fields`, and under `name` the JSON as it was typed, so that long integers keep their digits. */
export function jsonBody(fields: object, name: string, typed: string): string {
  const written = Object.entries(fields).map(
    ([key, value]) => `"${key}":${JSON.stringify(value)},`,
  );
  return `{${written.join("")}"${name}":${typed}}`;
}

function whyRefused(key: string | undefined, status: number): string | undefined {
  if (status === 401) return key ? "The server refused that key." : "This server needs an API key.";
  if (status === 403 && key) return "That is not an API key. A run's token cannot be used here.";
  return undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Refusal ? error.message : "The server's answer could not be read.";
}
