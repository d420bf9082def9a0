import { setTimeout as sleep } from "node:timers/promises";
import { auth, Client, computeScopeUnion } from "@modelcontextprotocol/client";
import { type Challenge, failureOf, ServerFailure, SignInNeeded } from "../gateway/failure.js";
import { IDENTITY } from "../gateway/identity.js";
import { LIMITS } from "../gateway/limits.js";
import { RemoteTransport } from "../gateway/remote-transport.js";
import type { RemoteServer } from "../gateway/server-entry.js";
import { hasOwnToken } from "./authorised-fetch.js";
import { type Callback, listenForCallback } from "./callback.js";
import { type Login, type LoginStore, loginFor, saveLogin } from "./login.js";
import { isLoopback } from "./loopback.js";
import { type Progress, providerFor } from "./provider.js";
import { authFetch } from "./refresh.js";
import { refusal, whyStopped } from "./sign-in-failure.js";

/** How to sign in to one server. */
export interface SignInOptions {
  readonly logins: LoginStore;
  /** Takes the user to the page where they sign in. */
  readonly open: (address: URL) => void;
  /** For an authorisation server at which clients cannot register themselves. */
  readonly client?: { readonly id: string; readonly secret?: string | undefined } | undefined;
  /** Of `http://127.0.0.1:PORT/callback`. The default is any free one. */
  readonly port?: number | undefined;
}

const WAIT_MINUTES = 10;

/**
 * Has the user sign in with OAuth, and keeps the tokens. Throws an error with the code `login_failed`.
 *
 * @example
 * await signIn(server, { logins, open: (address) => console.log(address.href) });
 */
export async function signIn(server: RemoteServer, options: SignInOptions): Promise<void> {
  const { logins, client, port = 0 } = options;
  const progress: Progress = {
    client: client && { client_id: client.id, client_secret: client.secret },
  };
  const callback = await listenForCallback(port);
  const login = await authorise(server, options, callback, progress)
    .catch((error: unknown) => {
      const message = `The server ${server.name} ${whyStopped(error, progress)}`;
      throw Object.assign(new Error(message), { code: "login_failed" });
    })
    .finally(callback.close);
  await logins.exclusively(server.name, async () => saveLogin(server, logins, login));
}

async function authorise(
  server: RemoteServer,
  { logins, open }: SignInOptions,
  callback: Callback,
  progress: Progress,
): Promise<Login> {
  if (hasOwnToken(server)) {
    throw new ServerFailure("has an Authorization header in its settings. Remove it to sign in.");
  }
  if (!isSecure(new URL(server.url))) throw new ServerFailure("would get tokens without HTTPS.");
  const { resourceMetadataUrl, scope } = await challengeOf(server, logins);
  const provider = providerFor(callback, progress);
  const request = {
    serverUrl: server.url,
    resourceMetadataUrl,
    scope: computeScopeUnion(loginFor(server, logins)?.scope, scope),
    fetchFn: authFetch,
  };
  await auth(provider, request);
  // The system opens any kind of address, also a file or another program's.
  if (!progress.address || !isSecure(progress.address)) {
    throw new ServerFailure("has a sign-in page without HTTPS.");
  }
  open(progress.address);
  const answer = await Promise.race([callback.answer, giveUp()]);
  const authorizationCode = answer.get("code");
  if (!authorizationCode) throw refusal(answer.get("error"));
  await auth(provider, { ...request, authorizationCode, iss: answer.get("iss") ?? undefined });
  return loginFrom(server, progress);
}

function isSecure({ protocol, hostname }: URL): boolean {
  return protocol === "https:" || (protocol === "http:" && isLoopback(hostname));
}

/** What the server says to a stranger. One that refuses only calls says nothing here. */
async function challengeOf(server: RemoteServer, logins: LoginStore): Promise<Challenge> {
  const signedOut = { ...logins, read: () => undefined, commandFor: () => "" };
  const transport = new RemoteTransport(server, LIMITS.maxMessageBytes, signedOut);
  const client = new Client(IDENTITY, { versionNegotiation: { mode: "auto" } });
  try {
    await client.connect(transport);
    if (client.getServerCapabilities()?.tools) await client.listTools();
    return {};
  } catch (error) {
    const failure = failureOf(error);
    if (failure instanceof SignInNeeded) return failure.challenge;
    throw failure;
  } finally {
    await transport.close();
  }
}

async function giveUp(): Promise<never> {
  await sleep(WAIT_MINUTES * 60_000, undefined, { ref: false });
  throw new ServerFailure(`was not signed in to within ${WAIT_MINUTES} minutes.`);
}

function loginFrom({ url }: RemoteServer, progress: Progress): Login {
  const { discovery, resource, client, tokens, address } = progress;
  if (!discovery || !client || !tokens) throw refusal(null);
  const metadata = discovery.authorizationServerMetadata;
  const issuer = {
    url: metadata?.issuer ?? discovery.authorizationServerUrl,
    tokenEndpoint: metadata?.token_endpoint,
    authMethods: metadata?.token_endpoint_auth_methods_supported,
  };
  const scope = address?.searchParams.get("scope") ?? undefined;
  return { format: 1, url, issuer, resource, client, tokens, scope };
}
