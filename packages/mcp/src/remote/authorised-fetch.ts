import {
  computeScopeUnion,
  extractWWWAuthenticateParams,
  type FetchLike,
} from "@modelcontextprotocol/client";
import { type Challenge, SignInNeeded } from "../gateway/failure.js";
import type { RemoteServer } from "../gateway/server-entry.js";
import { type Login, type LoginStore, loginFor, saveLogin } from "./login.js";
import { patientFetch } from "./patient-fetch.js";
import { refresh } from "./refresh.js";

export function hasOwnToken({ headers }: RemoteServer): boolean {
  return Object.keys(headers).some((name) => name.toLowerCase() === "authorization");
}

/** A `fetch` with the user's token. That is read for each request, so a login or a logout holds at once. */
export function authorisedFetch(server: RemoteServer, logins: LoginStore | undefined): FetchLike {
  if (!logins || hasOwnToken(server)) return patientFetch;
  return async (url, init) => {
    const login = loginFor(server, logins);
    let response = await fetchAs(login, url, init);
    if (response.status === 401 && login) {
      await response.body?.cancel();
      const renewed = await refresh(server, logins, login);
      if (renewed) response = await fetchAs(renewed, url, init);
    }
    const challenge = challengeIn(response);
    if (!challenge) return response;
    await response.body?.cancel();
    if (login && challenge.scope) await askNextTimeFor(challenge.scope, server, logins);
    const need = response.status === 401 ? "a sign-in" : "a sign-in with more permissions";
    const command = logins.commandFor(server.name);
    throw new SignInNeeded(`needs ${need}. Ask the user to run \`${command}\`.`, challenge);
  };
}

function fetchAs(login: Login | undefined, url: string | URL, init?: RequestInit) {
  const headers = new Headers(init?.headers);
  if (login) headers.set("authorization", `Bearer ${login.tokens.access_token}`);
  return patientFetch(url, { ...init, headers });
}

function challengeIn(response: Response): Challenge | undefined {
  if (response.status !== 401 && response.status !== 403) return undefined;
  const { error, scope, resourceMetadataUrl } = extractWWWAuthenticateParams(response);
  if (response.status === 403 && error !== "insufficient_scope") return undefined;
  return { scope, resourceMetadataUrl };
}

function askNextTimeFor(scope: string, server: RemoteServer, logins: LoginStore): Promise<void> {
  return logins.exclusively(server.name, async () => {
    const login = loginFor(server, logins);
    if (!login) return;
    saveLogin(server, logins, { ...login, scope: computeScopeUnion(login.scope, scope) });
  });
}
