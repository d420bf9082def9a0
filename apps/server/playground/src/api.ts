import { byId, notice } from "./dom.js";

const KEY = "factgate-key";

export class Refusal extends Error {
  readonly details: { issues?: { line: number; column: number; message: string }[] };

  constructor(message: string, details = {}) {
    super(message);
    this.details = details;
  }
}

/** Kept for this tab only. */
export function rememberKey(key: string): void {
  sessionStorage.setItem(KEY, key.replace(/[^!-~]/g, ""));
}

/** A GET, or with a body a POST. Paths are relative, so that the page works behind a prefix. */
export async function call<Answer>(path: string, body?: string): Promise<Answer> {
  const key = sessionStorage.getItem(KEY);
  const headers = {
    "content-type": "application/json",
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body }).catch(() => {
    throw new Refusal("The server does not answer. Is it still running?");
  });
  const form = byId("key-form");
  const wasHidden = form.hidden;
  form.hidden = response.status !== 401;
  if (!form.hidden) {
    if (wasHidden) byId("key").focus();
    throw new Refusal(
      key ? "The server refused this API key." : "This server needs an API key. Enter it above.",
    );
  }
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error.message, answer.error.details);
  return answer;
}

export function failureNotice(error: unknown): HTMLElement {
  return notice(
    "bad",
    error instanceof Refusal ? error.message : "The server's answer could not be read.",
  );
}

/** Runs `ask`, and shows its answer or its failure unless a later call has begun meanwhile. */
export function latestOnly<Answer>(
  ask: () => Promise<Answer>,
  show: (answer: Answer) => void,
  fail: (error: unknown) => void,
): () => Promise<void> {
  let latest = 0;
  return () => {
    const own = ++latest;
    return ask().then(
      (answer) => (own === latest ? show(answer) : undefined),
      (error) => (own === latest ? fail(error) : undefined),
    );
  };
}
