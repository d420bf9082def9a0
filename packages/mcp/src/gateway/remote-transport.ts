import { StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { exactFetch } from "./exact-fetch.js";
import { failedAnswer, ServerFailure } from "./failure.js";
import type { RemoteServer } from "./server-entry.js";

/** Streamable HTTP, on which a request fails if its stream ends without an answer. */
export function remoteTransport({ url, headers }: RemoteServer, maxBytes: number): Transport {
  const transport: Transport = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers },
    fetch: exactFetch(maxBytes),
  });
  const send = transport.send.bind(transport);
  transport.send = (message, options) => {
    if (!("method" in message && "id" in message && message.method.startsWith("tools/"))) {
      return send(message, options);
    }
    const onRequestStreamEnd = () => {
      options?.onRequestStreamEnd?.();
      // The client ignores a second answer to a request.
      const failure = new ServerFailure("stopped before it answered.");
      transport.onmessage?.(failedAnswer(message.id, failure));
    };
    return send(message, { ...options, onRequestStreamEnd });
  };
  return transport;
}
