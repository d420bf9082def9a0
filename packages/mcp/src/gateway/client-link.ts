import {
  type Client,
  type StandardSchemaV1Sync,
  specTypeSchemas,
} from "@modelcontextprotocol/client";
import type { ClientCapabilities, LoggingLevel, Server } from "@modelcontextprotocol/server";
import { NO_TIMEOUT_MS } from "./limits.js";
import type { Question } from "./relay/questions.js";
import { relayedCapabilities } from "./relay/relay.js";
import type { Rounds } from "./relay/rounds.js";

/** The gateway's own client, as the servers behind it may reach it. */
export interface ClientLink {
  readonly server: Server;
  /** It speaks the 2026 revision, in which nothing can be asked of it outside a call's result. */
  readonly isModern: boolean;
  /** Those of its first request. */
  capabilities: ClientCapabilities;
  /** What a client of the 2025 revision has set. */
  logLevel?: LoggingLevel;
}

/** What a connection declares. For a client of the 2026 revision, it is we who say that roots changed. */
export function declaredFor({ isModern }: ClientLink, capabilities: ClientCapabilities) {
  const relayed = relayedCapabilities(capabilities);
  return isModern && relayed.roots ? { ...relayed, roots: { listChanged: true } } : relayed;
}

/** Passes on what a server of the 2025 revision asks of the client. */
export function relayRequests(
  client: Client,
  { server, isModern }: ClientLink,
  { roots, elicitation }: ClientCapabilities,
  rounds: Rounds,
): void {
  async function ask<Answer>(
    question: Question,
    signal: AbortSignal,
    schema: StandardSchemaV1Sync<unknown, Answer>,
  ): Promise<Answer> {
    const answer = isModern
      ? await rounds.ask(question, signal)
      : await server.request(question, { signal, timeout: NO_TIMEOUT_MS });
    const parsed = schema["~standard"].validate(answer);
    if (!parsed.issues) return parsed.value;
    throw new Error("The client's answer is malformed.");
  }

  if (roots) {
    client.setRequestHandler("roots/list", ({ method }, { mcpReq }) =>
      ask({ method }, mcpReq.signal, specTypeSchemas.ListRootsResult),
    );
  }
  if (!elicitation) return;
  client.setRequestHandler("elicitation/create", ({ method, params }, { mcpReq }) =>
    ask({ method, params }, mcpReq.signal, specTypeSchemas.ElicitResult),
  );
  client.setNotificationHandler("notifications/elicitation/complete", (notification) =>
    isModern ? undefined : server.notification(notification),
  );
}
