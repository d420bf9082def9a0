import type { Snapshot } from "@factgate/cache";
import { sha256 } from "@factgate/cache/internal";
import * as z from "zod";
import { ApiError } from "../http/api-error.js";
import type { App } from "../http/server.js";
import { snapshotShape } from "../syncer/snapshot-shape.js";
import type { Syncer } from "../syncer/syncer.js";
import { texts } from "./shapes.js";

const set = z.string().default("default");

const REST = {
  operationId: "getSnapshot",
  summary: "Fetch a snapshot, or 304 if If-None-Match has its ETag",
  querystring: z.object({
    set,
    schema: z.union([z.string(), z.array(z.string())]).default([]),
  }),
  response: { 200: snapshotShape, 304: z.undefined() },
};

const rpcParams = z.object({
  set,
  schemas: texts.nullish(),
  etag: z.string().nullish(),
});

const rpcHead = z.object({
  jsonrpc: z.literal("2.0"),
  id: z.union([z.string(), z.number()]).nullable(),
});

const rpcResult = z.object({
  etag: z.string(),
  snapshot: snapshotShape.nullable().describe("Null if the request had this etag"),
});

const rpcFault = z.object({ code: z.int(), message: z.string() });

type RpcOutcome = { result: z.infer<typeof rpcResult> } | { error: z.infer<typeof rpcFault> };

const RPC = {
  operationId: "callSnapshotRpc",
  summary: "Fetch a snapshot with the JSON-RPC method contracts.getSnapshot",
  body: rpcHead.extend({
    id: rpcHead.shape.id.default(null),
    method: z.string(),
    // Described here but checked later, because JSON-RPC has its own error for wrong params.
    params: z.unknown().meta(describe(rpcParams)).optional(),
  }),
  response: {
    200: z.union([rpcHead.extend({ result: rpcResult }), rpcHead.extend({ error: rpcFault })]),
  },
};

const NO_SUCH_SET = "No such set is published. See /v1/status.";

export function addSnapshotRoutes(app: App, syncer: Syncer | undefined): void {
  function answer(
    name: string,
    schemas: readonly string[],
  ): { etag: string; snapshot: Snapshot } | undefined {
    const snapshot = syncer?.snapshotOf(name, schemas);
    if (snapshot) return { etag: `"${sha256(JSON.stringify(snapshot))}"`, snapshot };
    if (!syncer || syncer.isReady()) return undefined;
    throw new ApiError(503, "unavailable", "The sets have not been read yet.");
  }

  function call(method: string, params: unknown): RpcOutcome {
    if (method !== "contracts.getSnapshot")
      return rpcError(-32601, "The only method is contracts.getSnapshot.");
    const { data } = rpcParams.safeParse(params ?? {});
    if (!data) return rpcError(-32602, "The params are { set, schemas, etag }.");
    const found = answer(data.set, data.schemas ?? []);
    if (!found) return rpcError(-32004, NO_SUCH_SET);
    return { result: { ...found, snapshot: found.etag === data.etag ? null : found.snapshot } };
  }

  app.get("/v1/snapshot", { schema: REST }, async ({ query, headers }, reply) => {
    const found = answer(query.set, [query.schema].flat());
    if (!found) throw new ApiError(404, "no_such_set", NO_SUCH_SET);
    reply.headers({ etag: found.etag, "cache-control": "private, no-cache" });
    // The header may list several, and a proxy that compresses makes them weak.
    if (headers["if-none-match"]?.includes(found.etag)) return reply.code(304).send(undefined);
    return found.snapshot;
  });

  app.post("/v1/snapshot", { schema: RPC }, async ({ body: { id, method, params } }) => ({
    jsonrpc: "2.0" as const,
    id,
    ...call(method, params),
  }));
}

function rpcError(code: number, message: string): RpcOutcome {
  return { error: { code, message } };
}

function describe(shape: z.ZodType): Record<string, unknown> {
  const { type, properties } = z.toJSONSchema(shape, { io: "input", unrepresentable: "any" });
  return { type, properties };
}
