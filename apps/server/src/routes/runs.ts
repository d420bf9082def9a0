import {
  acceptance,
  createdRun,
  evidenceList,
  formatList,
  hostedFile,
  listQuery,
  readQuery,
  runPage,
  runReceipt,
  runRequest,
} from "@factgate/client/internal";
import { mediaFile } from "@factgate/receipt";
import { evidenceItem } from "@factgate/receipt/internal";
import * as z from "zod";
import type { App } from "../http/server.js";
import type { RunServices } from "../runs/start-runs.js";
import type { RunQuery } from "../storage/receipt-store.js";
import { runParams } from "./run-params.js";

const { $schema: _draft, ...documentedRequest } = z.toJSONSchema(runRequest, {
  io: "input",
  unrepresentable: "any",
});

const CREATE = {
  operationId: "createRun",
  summary: "Start a run",
  params: z.object({ format: z.string() }),
  headers: z.looseObject({ "idempotency-key": z.string().min(1).max(255).optional() }),
  // A worker checks it, since the caller decides what that costs.
  body: z.unknown().meta(documentedRequest),
  response: { 200: createdRun.describe("A replay"), 201: createdRun },
};

const LIST = {
  operationId: "listRuns",
  summary: "List runs, newest first",
  querystring: listQuery,
  response: { 200: runPage },
};

const READ = {
  operationId: "getRun",
  summary: "Read a run's receipt, or wait for it to be settled",
  params: runParams,
  querystring: readQuery,
  response: { 200: runReceipt },
};

const CANCEL = {
  operationId: "cancelRun",
  summary: "Fail a run that is not settled",
  params: runParams,
  response: { 200: runReceipt },
};

const DELETE = {
  operationId: "deleteRun",
  summary: "Remove a run and its files",
  params: runParams,
  response: { 204: z.undefined() },
};

const RECORD = {
  operationId: "recordArtifact",
  summary: "Record a file that is hosted elsewhere",
  params: runParams,
  body: hostedFile,
  response: { 201: mediaFile },
};

const EVIDENCE = {
  operationId: "addEvidence",
  summary: "Record something that the agent was shown",
  params: runParams,
  body: z.union([evidenceItem, evidenceList]),
  response: { 201: acceptance },
};

const FORMATS = {
  operationId: "listFormats",
  summary: "List the formats",
  querystring: z.strictObject({}),
  response: { 200: formatList },
};

/** The routes of a run's caller. A run's own token reaches none of them. */
export function addRunRoutes(
  app: App,
  { create, runs, open, formats, publicUrl }: RunServices,
): void {
  app.post(
    "/v1/formats/:format/runs",
    { schema: CREATE, config: { longNumbers: "as_text_in_input", hasOptionalBody: true } },
    async (request, reply) => {
      const { run, token, isReplay, brief } = await create({
        owner: request.caller,
        format: request.params.format.normalize(),
        idempotencyKey: request.headers["idempotency-key"] ?? null,
        body: request.body,
      });
      const agent = {
        ...(brief ?? (await open.brief(run))),
        token,
        mcp_url: `${publicUrl()}/v1/runs/${run.id}/mcp`,
      };
      const current = await runs.read(isReplay ? await runs.find(run.owner, run.id) : run);
      if (isReplay) reply.header("idempotent-replayed", "true");
      return reply.code(isReplay ? 200 : 201).send({ ...current, agent });
    },
  );

  app.get("/v1/runs", { schema: LIST }, ({ caller, query }) =>
    runs.list(caller, toRunQuery(query)),
  );

  app.get("/v1/runs/:id", { schema: READ }, async ({ caller, params, query }, reply) => {
    const gone = new AbortController();
    reply.raw.once("close", () => gone.abort());
    const run = await runs.find(caller, params.id);
    return query.wait ? runs.wait(run, query.wait * 1000, gone.signal) : runs.read(run);
  });

  app.post("/v1/runs/:id/cancel", { schema: CANCEL }, async ({ caller, params }) =>
    runs.cancel(await runs.find(caller, params.id)),
  );

  app.delete("/v1/runs/:id", { schema: DELETE }, async ({ caller, params }, reply) => {
    await runs.delete((await runs.find(caller, params.id)).id);
    return reply.code(204).send(undefined);
  });

  app.post("/v1/runs/:id/artifacts", { schema: RECORD }, async ({ caller, params, body }, reply) =>
    reply.code(201).send(await open.record(await runs.find(caller, params.id), body)),
  );

  app.post(
    "/v1/runs/:id/evidence",
    { schema: EVIDENCE, config: { longNumbers: "as_text" } },
    async ({ caller, params, body }, reply) => {
      await open.addEvidence(await runs.find(caller, params.id), [body].flat());
      return reply.code(201).send({ accepted: true });
    },
  );

  app.get("/v1/formats", { schema: FORMATS }, async () => ({
    data: Array.from(formats.values(), (format) => ({
      name: format.name,
      title: format.title,
      description: format.description,
      output_schema: format.outputSchema,
      timeout_seconds: format.timeoutSeconds,
      retain_seconds: format.retainSeconds,
      // The URL is the operator's, and may hold a secret.
      has_webhook: format.webhookUrl !== null,
    })),
  }));
}

function toRunQuery({
  created_before,
  created_after,
  format,
  ...rest
}: z.output<typeof listQuery>): RunQuery {
  // Runs are timed in milliseconds, and `Date.parse` drops what is finer.
  const roundUp = (time: string) => Date.parse(time) + Number(/\.\d{3}0*[1-9]/.test(time));
  return {
    ...rest,
    format: format?.normalize(),
    createdBefore: created_before === undefined ? undefined : roundUp(created_before),
    createdAfter: created_after === undefined ? undefined : Date.parse(created_after),
  };
}
