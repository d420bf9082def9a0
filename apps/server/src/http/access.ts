import type { FastifyRequest } from "fastify";
import type { Settings } from "../settings.js";
import { sha256 } from "../sha256.js";
import { ApiError } from "./api-error.js";
import { isLoopback } from "./loopback.js";
import type { App } from "./server.js";

declare module "fastify" {
  interface FastifyContextConfig {
    /** Who may call besides the holder of an API key. */
    openTo?: "anyone";
  }
  interface FastifyRequest {
    /** The name of the API key. Without keys it is empty, which no name can be. */
    caller: string;
  }
}

/** Decides who is calling before a body is read. */
export function guardAccess(app: App, { apiKeys }: Settings): void {
  app.decorateRequest("caller", "");
  app.addHook("onRequest", async (request) => {
    if (apiKeys.size === 0) return refuseForeign(request);
    if (request.is404 || request.routeOptions.config.openTo === "anyone") return;
    const name = apiKeys.get(sha256(bearerOf(request) ?? ""));
    if (name === undefined)
      throw new ApiError(401, "unauthorized", "Send a valid key as a bearer token.");
    request.caller = name;
  });
}

function bearerOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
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
