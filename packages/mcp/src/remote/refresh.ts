import { OAuthError, OAuthErrorCode, refreshAuthorization } from "@modelcontextprotocol/client";
import { ServerFailure } from "../gateway/failure.js";
import type { RemoteServer } from "../gateway/server-entry.js";
import { type Login, type LoginStore, loginFor, saveLogin } from "./login.js";
import { patientFetch } from "./patient-fetch.js";

const AUTH_REQUEST_MS = 30_000;

/** Refusals that another try will not change. */
const FINAL: readonly string[] = [
  OAuthErrorCode.InvalidGrant,
  OAuthErrorCode.InvalidClient,
  OAuthErrorCode.UnauthorizedClient,
  OAuthErrorCode.UnsupportedGrantType,
  OAuthErrorCode.InvalidRequest,
  OAuthErrorCode.InvalidScope,
];

/** For an authorisation server, which gets none of the headers in a server's settings. */
export function authFetch(url: string | URL, init?: RequestInit): Promise<Response> {
  return patientFetch(url, { ...init, signal: AbortSignal.timeout(AUTH_REQUEST_MS) });
}

/**
 * A login in place of one that the server has rejected, or nothing if the user must sign in.
 * An issuer may revoke a login whose refresh token comes twice, so processes take turns.
 */
export function refresh(
  server: RemoteServer,
  logins: LoginStore,
  rejected: Login,
): Promise<Login | undefined> {
  return logins.exclusively(server.name, async () => {
    const login = loginFor(server, logins);
    if (login?.tokens.access_token !== rejected.tokens.access_token) return login;
    const { access_token, refresh_token } = login.tokens;
    if (!refresh_token) return undefined;
    const tokens = await newTokens(login, refresh_token);
    const renewed = { ...login, tokens: tokens ?? { access_token } };
    saveLogin(server, logins, renewed);
    return tokens && renewed;
  });
}

async function newTokens({ issuer, client, resource }: Login, refreshToken: string) {
  const metadata = {
    issuer: issuer.url,
    token_endpoint: issuer.tokenEndpoint ?? new URL("/token", issuer.url).href,
    token_endpoint_auth_methods_supported: issuer.authMethods,
    // The type demands these two, which a refresh does not use.
    authorization_endpoint: issuer.url,
    response_types_supported: [],
  };
  try {
    return await refreshAuthorization(issuer.url, {
      metadata,
      clientInformation: client,
      refreshToken,
      resource,
      fetchFn: authFetch,
    });
  } catch (error) {
    if (error instanceof OAuthError && FINAL.includes(error.code)) return undefined;
    throw new ServerFailure("needs a new token, and its authorisation server gave none.");
  }
}
