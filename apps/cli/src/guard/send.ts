import { patientFetch } from "@factgate/mcp/internal";
import { endToEnd } from "./headers.js";

interface Outgoing {
  readonly method?: string | undefined;
  readonly headers?: RequestInit["headers"];
  readonly body?: string | Uint8Array | undefined;
  readonly signal?: AbortSignal | null | undefined;
}

/** One hop: through the environment's proxy, following no redirect. The answer is decompressed. */
export async function send(url: URL, outgoing: Outgoing): Promise<Response> {
  const { method, body, signal } = outgoing;
  const answer = await patientFetch(url, {
    method,
    body,
    signal,
    headers: [...endToEnd(new Headers(outgoing.headers))],
    redirect: "manual",
  });
  const headers = endToEnd(answer.headers);
  headers.delete("content-encoding");
  return new Response(answer.body, { status: answer.status, headers });
}
