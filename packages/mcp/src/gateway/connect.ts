import {
  Client,
  type ClientOptions,
  ProtocolError,
  ProtocolErrorCode,
  SdkErrorCode,
  type Transport,
} from "@modelcontextprotocol/client";
import { hasCode } from "./failure.js";
import { IDENTITY } from "./identity.js";
import type { Limits } from "./limits.js";
import type { Bridge } from "./relay/bridge.js";

/** What it takes to connect to one server. */
export interface Connecting {
  readonly openTransport: () => Transport;
  readonly isLocal: boolean;
  readonly bridge: Bridge;
  readonly limits: Limits;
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
  { openTransport, bridge, limits }: Connecting,
): Promise<Client> {
  const client = new Client(IDENTITY, {
    versionNegotiation,
    capabilities: bridge.capabilities,
  });
  bridge.prepare(client);
  const transport = openTransport();
  try {
    await client.connect(transport, { timeout: limits.requestMs });
  } catch (error) {
    await transport.close();
    throw error;
  }
  return client;
}
