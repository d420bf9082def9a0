import { getProxyForUrl } from "proxy-from-env";
import { Agent, type Dispatcher, fetch, ProxyAgent } from "undici";
import { endToEnd } from "./headers.js";
import { isLoopback } from "./loopback.js";

interface Outgoing {
  readonly method?: string | undefined;
  readonly headers?: RequestInit["headers"];
  readonly body?: string | Uint8Array | undefined;
  readonly signal?: AbortSignal | null | undefined;
}

/** A model may think for longer than the five minutes that `fetch` waits. When to give up is the agent's choice. */
const PATIENT = { headersTimeout: 0, bodyTimeout: 0 };

/** By the proxy's address, or "" for none. */
const dispatchers = new Map<string, Dispatcher>();

/** One hop: through the environment's proxy, following no redirect. The answer is decompressed. */
export async function send(url: URL, outgoing: Outgoing): Promise<Response> {
  const { method, body, signal } = outgoing;
  const answer = await fetch(url, {
    method,
    body,
    signal,
    headers: [...endToEnd(new Headers(outgoing.headers))],
    redirect: "manual",
    dispatcher: dispatcherFor(url),
  });
  const headers = endToEnd(answer.headers);
  headers.delete("content-encoding");
  return new Response(answer.body, { status: answer.status, headers });
}

function dispatcherFor(url: URL): Dispatcher {
  const uri = isLoopback(url.hostname) ? "" : getProxyForUrl(url.href);
  const dispatcher =
    dispatchers.get(uri) ?? (uri ? new ProxyAgent({ uri, ...PATIENT }) : new Agent(PATIENT));
  dispatchers.set(uri, dispatcher);
  return dispatcher;
}
