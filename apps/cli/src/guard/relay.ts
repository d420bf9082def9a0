import { RefusedRequest } from "@factgate/model/internal";
import { endToEnd } from "./headers.js";
import type { Handler } from "./listen.js";
import { type Providers, targetOf } from "./providers.js";

/** Hands each request to a guarded `fetch`, under its provider's address. */
export function relay(providers: Providers, guarded: typeof fetch): Handler {
  return async ({ url, method, headers, signal, read }) => {
    const target = targetOf(url, providers);
    if (!target) throw new RefusedRequest(404, "Its path must start with /anthropic or /openai.");
    // Any other upgrade, such as Java's to HTTP/2, is an offer that can be ignored.
    if (/websocket/i.test(headers.get("upgrade") ?? "")) {
      throw new RefusedRequest(426, "A WebSocket cannot be guarded. Use HTTP.");
    }
    return guarded(target, { method, signal, headers: endToEnd(headers), body: await read() });
  };
}
