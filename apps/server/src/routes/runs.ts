import { agentBrief, mediaFile } from "@factgate/receipt";
import * as z from "zod";
import type { App } from "../http/server.js";
import { RUN_ID } from "../runs/run.js";
import type { RunServices } from "../runs/start-runs.js";
import { fileName, receipt, runParams, runStatus } from "./run-shapes.js";

const created = receipt.extend({
  agent: z.object({
    prompt: z.string(),
    tool: z.unknown(),
    token: z.string(),
    mcp_url: z.string(),
  }),
});

const CREATE = {
  summary: "Start a run",
  params: z.object({ format: z.string() }),
  headers: z.looseObject({ "idempotency-key": z.string().min(1).max(255).optional() }),
  body: z
    .unknown()
    .describe("{ instruction?, input?, output_schema? or response_format?, primary_output_key? }"),
  response: { 200: created.describe("A replay"), 201: created },
};

const LIST = {
  summary: "List runs, newest first",
  querystring: z.object({
    limit: z.coerce.number().int().min(1).max(100).default(20),
    cursor: z.string().regex(RUN_ID, "Give a next_cursor.").optional(),
    status: runStatus.optional(),
  }),
  response: { 200: z.object({ data: z.array(receipt), next_cursor: z.string().nullable() }) },
};

const READ = { summary: "Read a run's receipt", params: runParams, response: { 200: receipt } };
const DELETE = {
  summary: "Remove a run and its files",
  params: runParams,
  response: { 204: z.undefined() },
};

const amount = z.int().min(0).nullable().default(null);

const RECORD = {
  summary: "Record a file that is hosted elsewhere",
  params: runParams,
  body: z.strictObject({
    type: mediaFile.shape.type,
    url: z
      .string()
      .max(4096)
      .regex(/^https?:\/\/[^\s\p{C}]+$/iu, "Give an http or https URL."),
    content_type: z.string().max(255).nullable().default(null),
    file_name: fileName.nullable().default(null),
    size_bytes: amount,
    width: amount,
    height: amount,
    duration_ms: amount,
    expires_at: mediaFile.shape.expires_at.default(null),
  }),
  response: { 201: mediaFile },
};

/** The routes of a run's caller. A run's own token reaches none of them. */
export function addRunRoutes(app: App, { create, runs, publicUrl }: RunServices): void {
  app.post(
    "/v1/formats/:format/runs",
    { schema: CREATE, config: { exactIntegers: "input" } },
    async (request, reply) => {
      const { run, token, isReplay } = await create({
        owner: request.caller,
        format: request.params.format.normalize(),
        idempotencyKey: request.headers["idempotency-key"] ?? null,
        body: request.body,
      });
      const agent = {
        ...agentBrief(run.binding),
        token,
        mcp_url: `${publicUrl()}/v1/runs/${run.id}/mcp`,
      };
      const current = await runs.read(isReplay ? await runs.find(run.owner, run.id) : run);
      if (isReplay) reply.header("idempotent-replayed", "true");
      return reply.code(isReplay ? 200 : 201).send({ ...current, agent });
    },
  );

  app.get("/v1/runs", { schema: LIST }, ({ caller, query }) => runs.list(caller, query));

  app.get("/v1/runs/:id", { schema: READ }, async ({ caller, params }) =>
    runs.read(await runs.find(caller, params.id)),
  );

  app.delete("/v1/runs/:id", { schema: DELETE }, async ({ caller, params }, reply) => {
    await runs.delete(await runs.find(caller, params.id));
    return reply.code(204).send(undefined);
  });

  app.post("/v1/runs/:id/artifacts", { schema: RECORD }, async ({ caller, params, body }, reply) =>
    reply.code(201).send(await runs.record(await runs.find(caller, params.id), body)),
  );
}
