import {
  Client,
  type ClientOptions,
  ProtocolError,
  ProtocolErrorCode,
  SdkErrorCode,
  type Transport,
} from "@modelcontextprotocol/client";
import { type ClientLink, relayedCapabilities, relayRequests } from "./client-link.js";
import { hasCode } from "./failure.js";
import { IDENTITY } from "./identity.js";
import type { Limits } from "./limits.js";

/** What it takes to connect to one server. */
export interface Connecting {
  readonly openTransport: () => Transport;
  readonly isLocal: boolean;
  readonly link: ClientLink;
  readonly limits: Limits;
  readonly onToolsChanged: () => void;
}

type Negotiation = NonNullable<ClientOptions["versionNegotiation"]>;

/** Connects in the newest revision that the server speaks. */
export async function connect(connecting: Connecting): Promise<Client> {
  const { isLocal, limits } = connecting;
  if (!isLocal) return connectWith({ mode: "auto" }, connecting);
  try {
    return await connectWith({ mode: "auto", probe: { timeoutMs: limits.probeMs } }, connecting);
  } catch (error) {
    // Some older servers exit at any request that comes before `initialize`.
    if (hasCode(error, SdkErrorCode.EraNegotiationFailed)) {
      return connectWith({ mode: "legacy" }, connecting);
    }
    // One that speaks only the 2026 revision was too slow for the probe.
    if (refusesRevision(error)) return connectWith({ mode: "auto" }, connecting);
    throw error;
  }
}

function refusesRevision(error: unknown): boolean {
  return (
    error instanceof ProtocolError && error.code === ProtocolErrorCode.UnsupportedProtocolVersion
  );
}

async function connectWith(
  versionNegotiation: Negotiation,
  { openTransport, link, limits, onToolsChanged }: Connecting,
): Promise<Client> {
  const client = new Client(IDENTITY, {
    versionNegotiation,
    capabilities: relayedCapabilities(link),
    // This subscribes to a server of the 2026 revision.
    listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: onToolsChanged } },
  });
  // Older servers also send it without having said that they would.
  client.setNotificationHandler("notifications/tools/list_changed", onToolsChanged);
  relayRequests(client, link);
  const transport = openTransport();
  try {
    await client.connect(transport, { timeout: limits.requestMs });
  } catch (error) {
    await transport.close();
    throw error;
  }
  return client;
}
