import { sha256 } from "@factgate/cache/internal";
import type { FastifyRequest } from "fastify";
import { TOKEN_PREFIX } from "../runs/run-creator.js";
import type { Settings } from "../settings.js";
import type { RunStore } from "../storage/run-store.js";
import { ApiError } from "./api-error.js";
import { isLoopback } from "./loopback.js";
import type { App } from "./server.js";

declare module "fastify" {
  interface FastifyContextConfig {
    /** Who may call besides the holder of an API key. An agent holds the token of the run `:id`. */
    openTo?: "anyone" | "agent";
  }
  interface FastifyRequest {
    /** The name of the API key. Without keys it is empty, which no name can be. */
    caller: string;
    /** Whether the call came with a run's token. */
    isAgent: boolean;
  }
}

const unauthorized = () => new ApiError(401, "unauthorized", "Send a valid key as a bearer token.");

/** Decides who is calling before a body is read. */
export function guardAccess(app: App, { apiKeys, publicUrl }: Settings, store: RunStore): void {
  const publicHost = publicUrl && new URL(publicUrl).host;

  function nameOf(key: string): string {
    const name = apiKeys.size === 0 ? "" : apiKeys.get(sha256(key));
    if (name === undefined) throw unauthorized();
    return name;
  }

  async function ownerBehind(token: string, request: FastifyRequest): Promise<string> {
    const run = await store.findToken(sha256(token));
    if (!run) throw unauthorized();
    const isOwnRun = Reflect.get(Object(request.params), "id") === run.id;
    if (isOwnRun && request.routeOptions.config.openTo === "agent") return run.owner;
    throw new ApiError(
      403,
      "forbidden",
      "A run's token reaches only that run's files, output, finish and mcp.",
    );
  }

  app.decorateRequest("caller", "");
  app.decorateRequest("isAgent", false);
  app.addHook("onRequest", async (request) => {
    const isOpen = request.is404 || request.routeOptions.config.openTo === "anyone";
    if (apiKeys.size === 0 && !(isOpen && request.host === publicHost)) refuseForeign(request);
    if (isOpen) return;
    const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
    request.isAgent = bearer.startsWith(TOKEN_PREFIX);
    request.caller = request.isAgent ? await ownerBehind(bearer, request) : nameOf(bearer);
  });
}

/** Without keys, only this keeps a web page, or a name rebound to 127.0.0.1, from calling. */
function refuseForeign({ hostname, host, headers: { origin } }: FastifyRequest): void {
  if (isLoopback(hostname) && (origin === undefined || origin === `http://${host}`)) return;
  throw new ApiError(
    403,
    "forbidden",
    "Without API keys, only this machine's own programs may call.",
  );
}
