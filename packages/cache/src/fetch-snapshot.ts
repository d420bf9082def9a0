import * as z from "zod";
import type { Clock } from "./clock.js";
import { SnapshotError, systemCodeOf } from "./errors.js";
import type { RemoteSettings } from "./settings.js";
import { MAX_SNAPSHOT_BYTES } from "./snapshot.js";

export interface Question {
  /** None means the whole set. */
  readonly schemas: readonly string[];
  readonly etag: string | null;
}

/** A snapshot that has yet to be verified, or word that the one with that ETag still stands. */
export type Answer = { readonly etag: string | null; readonly snapshot: unknown } | "unchanged";

const TIMEOUT_MS = 10_000;
/** Proxies commonly refuse a request line over 8 KB. */
const MAX_QUERY_LENGTH = 4000;
const NO_SUCH_SET = -32004;

const rpcAnswer = z.union([
  z.object({ error: z.object({ code: z.number() }) }),
  z.object({ result: z.object({ etag: z.string().nullish(), snapshot: z.unknown() }) }),
]);

/** Asks the syncer once. Whatever goes wrong is a {@link SnapshotError}. */
export async function fetchSnapshot(
  remote: RemoteSettings,
  { schemas, etag }: Question,
  closing: AbortSignal,
  clock: Clock,
): Promise<Answer> {
  const query = new URLSearchParams(schemas.map((schema): [string, string] => ["schema", schema]));
  const isTooLong = query.toString().length > MAX_QUERY_LENGTH;
  const question = { schemas: isTooLong ? [] : schemas, etag };
  const request = new AbortController();
  const abort = (): void => request.abort();
  const cancelTimer = clock.after(TIMEOUT_MS, abort);
  closing.addEventListener("abort", abort);
  const ask = remote.transport === "rest" ? askOverRest : askOverRpc;
  try {
    return await ask(remote, question, request.signal);
  } catch (error) {
    if (error instanceof SnapshotError) throw error;
    if (request.signal.aborted)
      throw new SnapshotError("timeout", "The syncer took over 10 seconds.");
    throw new SnapshotError(
      "unreachable",
      `The syncer could not be reached (${systemCodeOf(error)}).`,
    );
  } finally {
    cancelTimer();
    closing.removeEventListener("abort", abort);
    // Frees the connection of an answer that was refused before its end.
    abort();
  }
}

async function askOverRest(
  remote: RemoteSettings,
  question: Question,
  signal: AbortSignal,
): Promise<Answer> {
  const url = new URL(remote.url);
  url.searchParams.set("set", remote.set);
  for (const schema of question.schemas) url.searchParams.append("schema", schema);
  const headers = headersFor(remote);
  if (question.etag !== null) headers.set("if-none-match", question.etag);
  const response = await fetch(url, { headers, signal });
  if (response.status === 304) return "unchanged";
  return { etag: usableEtag(response.headers.get("etag")), snapshot: await jsonOf(response) };
}

async function askOverRpc(
  remote: RemoteSettings,
  question: Question,
  signal: AbortSignal,
): Promise<Answer> {
  const params = { set: remote.set, schemas: question.schemas, etag: question.etag ?? undefined };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "contracts.getSnapshot", params });
  const headers = headersFor(remote);
  headers.set("content-type", "application/json");
  const response = await fetch(remote.url, { method: "POST", headers, body, signal });
  if (response.status === 304) return "unchanged";

  const { data } = rpcAnswer.safeParse(await jsonOf(response));
  if (!data) throw new SnapshotError("invalid_snapshot", "The answer is not JSON-RPC.");
  if ("result" in data) {
    const { etag, snapshot } = data.result;
    return snapshot === null ? "unchanged" : { etag: usableEtag(etag), snapshot };
  }
  if (data.error.code === NO_SUCH_SET) throw statusError(404);
  throw new SnapshotError("bad_status", `The syncer answered with error ${data.error.code}.`);
}

function headersFor({ token }: RemoteSettings): Headers {
  return new Headers({
    accept: "application/json",
    ...(token && { authorization: `Bearer ${token}` }),
  });
}

/** An ETag that no header can hold would make every later request fail. */
function usableEtag(etag: string | null | undefined): string | null {
  return etag && /^[ -~]{1,256}$/.test(etag) ? etag : null;
}

async function jsonOf(response: Response): Promise<unknown> {
  if (response.status !== 200) throw statusError(response.status);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_SNAPSHOT_BYTES)
      throw new SnapshotError("too_large", "The answer is over 4 MiB.");
    chunks.push(chunk);
  }
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)));
  } catch {
    throw new SnapshotError("invalid_json", "The answer is not JSON. Check CONTRACT_SNAPSHOT_URL.");
  }
}

function statusError(status: number): SnapshotError {
  const said = `The syncer answered ${status}.`;
  if (status === 401 || status === 403) {
    return new SnapshotError("unauthorized", `${said} Check CONTRACT_SNAPSHOT_TOKEN.`);
  }
  if (status !== 404) return new SnapshotError("bad_status", said);
  return new SnapshotError("no_such_set", `${said} Check CONTRACT_SET and CONTRACT_SNAPSHOT_URL.`);
}
