import { currentKey, reportKey } from "./key.js";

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

/** A GET, or with a body a POST. Paths are relative, so that the page works behind a prefix. */
export async function call<Answer>(
  path: string,
  body?: string,
  signal?: AbortSignal,
): Promise<Answer> {
  const key = currentKey();
  const headers = {
    "content-type": "application/json",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const method = body === undefined ? "GET" : "POST";
  const response = await fetch(path, { method, headers, body, signal }).catch(() => {
    throw new Refusal("The server does not answer. Is it still running?");
  });
  // An answer to an earlier key says nothing of this one.
  if (key === currentKey()) judgeKey(key, response);
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer !== undefined) return answer;
  const { message, code, details } = answer?.error ?? {};
  if (typeof message === "string") throw new Refusal(message, code, details);
  throw new Refusal(`The server's answer could not be read (HTTP ${response.status}).`);
}

/** `fields`, and under `name` the JSON as it was typed, so that long integers keep their digits. */
export function jsonBody(fields: object, name: string, typed: string): string {
  const written = Object.entries(fields).map(
    ([key, value]) => `"${key}":${JSON.stringify(value)},`,
  );
  return `{${written.join("")}"${name}":${typed}}`;
}

function judgeKey(key: string | undefined, { ok, status }: Response): void {
  if (ok) reportKey({ type: "accepted" });
  const reason = whyRefused(key, status);
  if (!reason) return;
  reportKey({ type: "refused", reason });
  throw new Refusal(`${reason} Enter one above.`, "unauthorized");
}

function whyRefused(key: string | undefined, status: number): string | undefined {
  if (status === 401) return key ? "The server refused that key." : "This server needs an API key.";
  if (status === 403 && key) return "That is not an API key. A run's token cannot be used here.";
  return undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Refusal ? error.message : "The server's answer could not be read.";
}
