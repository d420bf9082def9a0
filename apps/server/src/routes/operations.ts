import type { ResponseContractCache } from "@factgate/cache";
import * as z from "zod";
import { ApiError } from "../http/api-error.js";
import { sendJson } from "../http/send-json.js";
import type { App } from "../http/server.js";
import type { Metrics } from "../metrics.js";
import type { Syncer } from "../syncer/syncer.js";
import { openApiDocument, statusAnswer } from "./operation-shapes.js";

interface Parts {
  readonly cache: ResponseContractCache;
  readonly syncer: Syncer | undefined;
  readonly metrics: Metrics;
  /** Each rejects while the part of that name is down. */
  readonly checks: Readonly<Record<string, () => Promise<void>>>;
}

const HEALTH = {
  operationId: "getHealth",
  summary: "Whether the process answers",
  response: { 200: z.object({ status: z.literal("ok") }) },
};

const READINESS = {
  operationId: "getReadiness",
  summary: "Whether the server can do its work",
  response: { 200: z.object({ status: z.literal("ready") }) },
};

const STATUS = {
  operationId: "getStatus",
  summary: "The state of the cache and the syncer",
  response: { 200: statusAnswer },
};

const METRICS = {
  operationId: "getMetrics",
  summary: "Prometheus metrics",
  response: { 200: { content: { "text/plain": { schema: z.string() } } } },
};

const DOCUMENT = {
  operationId: "getOpenApi",
  summary: "This document",
  response: { 200: openApiDocument },
};

export function addOperationRoutes(app: App, { cache, syncer, metrics, checks }: Parts): void {
  const config = { openTo: "anyone" } as const;

  app.get("/healthz", { schema: HEALTH, config }, async () => ({ status: "ok" as const }));

  app.get("/readyz", { schema: READINESS, config }, async () => {
    const down = Object.entries(checks).map(([name, check]) =>
      check().then(
        () => [],
        () => [name],
      ),
    );
    const failing = (await Promise.all(down)).flat();
    if (syncer && !syncer.isReady()) failing.push("syncer");
    if (failing.length === 0) return { status: "ready" as const };
    throw new ApiError(503, "unavailable", `Not ready: ${failing.join(", ")}.`, { failing });
  });

  app.get("/v1/status", { schema: STATUS }, async () => ({
    cache: cache.status(),
    syncer: syncer?.status() ?? null,
  }));

  app.get("/metrics", { schema: METRICS }, async (_, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );

  app.get("/openapi.json", { schema: DOCUMENT, config }, async (_, reply) =>
    sendJson(reply, JSON.stringify(app.swagger())),
  );
}
