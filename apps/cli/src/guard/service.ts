import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { Server } from "node:http";
import { isLoopback } from "@factgate/mcp/internal";
import { RefusedRequest } from "@factgate/model/internal";
import { withContracts } from "../contracts.js";
import { printProblem } from "../terminal.js";
import { type Handler, listen } from "./listen.js";
import type { Settings } from "./settings.js";
import { statelessRelay } from "./stateless-relay.js";
import { threadPool } from "./thread-pool.js";

const SMALL_BYTES = 64 * 1024;
const MEDIUM_BYTES = 1024 * 1024;
const THREADS_PER_POOL = 4;
const LAST_ANSWERS_MS = 25_000;

/** Serves many users until a signal comes. */
export async function serve(
  given: Settings,
  { port, host = "127.0.0.1" }: { port: number; host?: string | undefined },
): Promise<void> {
  const settings = { ...given, key: process.env.FACTGATE_KEY || temporaryKey() };
  await withContracts(settings.contracts, async (contracts) => {
    const guard = bySize(statelessRelay(settings, contracts), settings);
    const handle: Handler = async (request) => {
      if (request.url.pathname === "/healthz") return Response.json({ status: "ok" });
      refusePages(request.headers, host);
      return guard(request);
    };
    const { url, server } = await listen(handle, port, host);
    const closed = closeOnSignal(server);
    printProblem(`Guarding ${url}/anthropic and ${url}/openai`);
    await closed;
  });
}

function temporaryKey(): string {
  printProblem(
    "FACTGATE_KEY is not set, so handles will differ after a restart and between replicas.",
  );
  return randomBytes(32).toString("hex");
}

/** Guarding takes time in proportion to size, so a request shares a thread only with its like. */
function bySize(here: Handler, settings: Settings): Handler {
  const medium = threadPool(settings, THREADS_PER_POOL);
  const large = threadPool(settings, THREADS_PER_POOL);
  return async (request) => {
    const body = await request.read();
    const size = body?.length ?? 0;
    const withBody = { ...request, read: async () => body };
    if (size <= SMALL_BYTES) return here(withBody);
    return size <= MEDIUM_BYTES ? medium(withBody) : large(withBody);
  };
}

/** We serve no page, so every page is another site's, also one whose name now points at us. */
function refusePages(headers: Headers, host: string): void {
  if (headers.has("origin") || (headers.get("sec-fetch-site") ?? "none") !== "none") {
    throw new RefusedRequest(403, "It comes from a web page. Call the guard from your backend.");
  }
  const name = (headers.get("host") ?? "").replace(/:\d+$/, "");
  if (isLoopback(host) && !isLoopback(name)) {
    throw new RefusedRequest(403, "Its Host is not this machine. Use localhost, or give --host.");
  }
}

/** Answers under way may finish first. A second signal ends the process at once. */
async function closeOnSignal(server: Server): Promise<void> {
  function close(): void {
    process.off("SIGINT", close).off("SIGTERM", close);
    server.close();
    setInterval(() => server.closeIdleConnections(), 100).unref();
    setTimeout(() => server.closeAllConnections(), LAST_ANSWERS_MS).unref();
  }
  process.on("SIGINT", close).on("SIGTERM", close);
  await once(server, "close");
}
