import type { Client } from "@modelcontextprotocol/client";
import {
  type ClientCapabilities,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
} from "@modelcontextprotocol/server";
import { NO_TIMEOUT_MS } from "./limits.js";

/** The gateway's own client, as the servers behind it may reach it. */
export interface ClientLink {
  readonly server: Server;
  /** It speaks the 2026 revision, in which nothing can be asked of it outside a call's result. */
  readonly isModern: boolean;
  readonly capabilities: ClientCapabilities;
}

/** Why a request of an older server gets no further. */
export const CANNOT_ASK =
  "A server of the 2025 revision cannot ask a client of the 2026 revision for input through the gateway.";

/** Sampling is never among them: it would show a model what no contract has seen. */
export function relayedCapabilities({ capabilities }: ClientLink): ClientCapabilities {
  const { roots, elicitation } = capabilities;
  return { ...(roots && { roots }), ...(elicitation && { elicitation }) };
}

/** Passes on what a server of the 2025 revision asks of the client. */
export function relayRequests(client: Client, link: ClientLink): void {
  const { server, capabilities } = link;
  const optionsFor = (signal: AbortSignal) => {
    if (link.isModern) throw new ProtocolError(ProtocolErrorCode.InvalidRequest, CANNOT_ASK);
    return { signal, timeout: NO_TIMEOUT_MS };
  };
  if (capabilities.roots) {
    client.setRequestHandler("roots/list", (_request, { mcpReq }) =>
      server.request({ method: "roots/list" }, optionsFor(mcpReq.signal)),
    );
  }
  if (capabilities.elicitation) {
    client.setRequestHandler("elicitation/create", ({ method, params }, { mcpReq }) =>
      server.request({ method, params }, optionsFor(mcpReq.signal)),
    );
    client.setNotificationHandler("notifications/elicitation/complete", (notification) =>
      server.notification(notification),
    );
  }
}
