import type {
  OAuthClientProvider,
  OAuthDiscoveryState,
  StoredOAuthClientInformation,
  StoredOAuthTokens,
} from "@modelcontextprotocol/client";
import type { Callback } from "./callback.js";

/** What the SDK learns in the course of one sign-in. */
export interface Progress {
  client?: StoredOAuthClientInformation | undefined;
  discovery?: OAuthDiscoveryState;
  resource?: string;
  address?: URL;
  verifier?: string;
  tokens?: StoredOAuthTokens;
}

/** A provider that writes only to `progress`, so a sign-in that fails leaves the last one as it was. */
export function providerFor(callback: Callback, progress: Progress): OAuthClientProvider {
  const note = (news: Progress) => void Object.assign(progress, news);
  return {
    redirectUrl: callback.url,
    clientMetadata: {
      client_name: "factgate",
      redirect_uris: [callback.url],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: "none",
    },
    // Its messages may quote a server's answer.
    sdkLogger: { warn() {} },
    state: () => callback.state,
    clientInformation: () => progress.client,
    saveClientInformation: (client) => note({ client }),
    discoveryState: () => progress.discovery,
    saveDiscoveryState: (discovery) => note({ discovery }),
    saveResourceUrl: (resource) => note({ resource }),
    redirectToAuthorization: (address) => note({ address }),
    codeVerifier: () => progress.verifier ?? "",
    saveCodeVerifier: (verifier) => note({ verifier }),
    tokens: () => progress.tokens,
    saveTokens: (tokens) => note({ tokens }),
  };
}
