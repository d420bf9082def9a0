import type { ResponseContractCache } from "@factgate/cache";
import { ApiError } from "../http/api-error.js";
import type { App } from "../http/server.js";
import type { Metrics } from "../metrics.js";
import type { Syncer } from "../syncer/syncer.js";

interface Parts {
  readonly cache: ResponseContractCache;
  readonly syncer: Syncer | undefined;
  readonly metrics: Metrics;
  /** Each rejects while the part of that name is down. */
  readonly checks: Readonly<Record<string, () => Promise<void>>>;
}

const keyed = (summary: string) => ({ schema: { summary } });
const open = (summary: string) => ({ schema: { summary }, config: { openTo: "anyone" } }) as const;

export function addOperationRoutes(app: App, { cache, syncer, metrics, checks }: Parts): void {
  app.get("/healthz", open("Whether the process answers"), async () => ({ status: "ok" }));

  app.get("/readyz", open("Whether the server can do its work"), async () => {
    const down = Object.entries(checks).map(([name, check]) =>
      check().then(
        () => [],
        () => [name],
      ),
    );
    const failing = (await Promise.all(down)).flat();
    if (syncer && !syncer.isReady()) failing.push("syncer");
    if (failing.length === 0) return { status: "ready" };
    throw new ApiError(503, "unavailable", `Not ready: ${failing.join(", ")}.`, { failing });
  });

  app.get("/v1/status", keyed("The state of the cache and the syncer"), async () => ({
    cache: cache.status(),
    syncer: syncer?.status() ?? null,
  }));

  app.get("/metrics", keyed("Prometheus metrics"), async (_, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );

  app.get("/openapi.json", open("This document"), async () => app.swagger());
}
