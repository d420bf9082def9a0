import { getProxyForUrl } from "proxy-from-env";
import type { Dispatcher } from "undici";
import { isLoopback } from "./loopback.js";

/** A tool or a model may be silent for longer than the five minutes that `fetch` waits. */
const PATIENT = { headersTimeout: 0, bodyTimeout: 0 };

/** By the proxy's address, or "" for none. */
const dispatchers = new Map<string, Dispatcher>();

/** A `fetch` that goes through the environment's proxy, and waits until its signal ends it. */
export async function patientFetch(url: string | URL, init: RequestInit = {}): Promise<Response> {
  // It is slow to load, and most gateways have only local servers.
  const { Agent, fetch, ProxyAgent } = (await import("undici")).default;
  const { hostname, href } = new URL(url);
  const uri = isLoopback(hostname) ? "" : getProxyForUrl(href);
  const dispatcher =
    dispatchers.get(uri) ?? (uri ? new ProxyAgent({ uri, ...PATIENT }) : new Agent(PATIENT));
  dispatchers.set(uri, dispatcher);
  const { method, body, signal, redirect } = init;
  const headers = [...new Headers(init.headers)];
  const answer = await fetch(url, { method, headers, body, signal, redirect, dispatcher });
  return new Response(answer.body, { status: answer.status, headers: [...answer.headers] });
}
