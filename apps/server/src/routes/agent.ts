import type { IncomingMessage } from "node:http";
import { acceptance, closing, fileName, finishedRun } from "@factgate/client/internal";
import { mediaFile } from "@factgate/receipt";
import type { FastifyReply, FastifyRequest } from "fastify";
import * as z from "zod";
import type { App } from "../http/server.js";
import { fileTooLarge } from "../media/files.js";
import { forAgent } from "../runs/receipt-of.js";
import type { RunServices } from "../runs/start-runs.js";
import { ServiceError } from "../service-error.js";
import { runParams } from "./run-params.js";

const UPLOAD = {
  operationId: "uploadFile",
  summary: "Save a file. The body is its bytes.",
  consumes: ["application/octet-stream"],
  body: z.unknown().meta({ type: "string", format: "binary" }),
  params: runParams,
  querystring: z.strictObject({ file_name: fileName.optional() }),
  response: { 201: mediaFile },
};

const SUBMIT = {
  operationId: "submitOutput",
  summary: "Submit the output",
  params: runParams,
  body: z
    .unknown()
    .refine((body) => body !== undefined && body !== null, "Send the output as JSON.")
    .meta({ type: "object", description: "A value of the parameters of the run's tool" }),
  response: { 200: acceptance },
};

const FINISH = {
  operationId: "finishRun",
  summary: "Finish the run, and get its receipt",
  params: runParams,
  body: closing.nullish(),
  response: { 200: finishedRun },
};

const jsonRpc = z
  .looseObject({ jsonrpc: z.literal("2.0") })
  .describe("A JSON-RPC message, or an event stream of them");

const MCP = {
  operationId: "callMcp",
  summary: "The agent's tools, as MCP over HTTP",
  params: runParams,
  // MCP has errors of its own for a bad message.
  body: z.unknown().meta({ type: "object", description: "A JSON-RPC message" }),
  response: { 200: jsonRpc },
};

/** The routes that a run's own token reaches. */
export function addAgentRoutes(app: App, services: RunServices, maxFileBytes: number): void {
  const { runs, open } = services;
  const config = { openTo: "agent" } as const;
  const forOutput = { ...config, longNumbers: "marked" } as const;
  const bodyOptional = { ...config, hasOptionalBody: true };

  app.register(async (scope: App) => {
    // Whatever its type, a file is streamed and never parsed.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", async () => undefined);
    scope.addHook("onRequest", async ({ headers }) => {
      headers["content-type"] = "application/octet-stream";
    });
    scope.post("/v1/runs/:id/files", { schema: UPLOAD, config }, async (request, reply) => {
      const run = await runs.find(request.caller, request.params.id);
      if (Number(request.headers["content-length"]) > maxFileBytes) throw fileTooLarge();
      const media = await open.upload(run, request.query.file_name ?? null, bodyOf(request.raw));
      return reply.code(201).send(media);
    });
  });

  app.post(
    "/v1/runs/:id/output",
    { schema: SUBMIT, config: forOutput },
    async ({ caller, params, body }) => {
      await open.submit(await runs.find(caller, params.id), body);
      return { accepted: true } as const;
    },
  );

  app.post(
    "/v1/runs/:id/finish",
    { schema: FINISH, config: bodyOptional },
    async ({ caller, isAgent, params, body }) => {
      const receipt = await runs.finish(await runs.find(caller, params.id), body ?? {});
      return isAgent ? forAgent(receipt) : receipt;
    },
  );

  async function handler(request: FastifyRequest<{ Params: { id: string } }>, reply: FastifyReply) {
    const run = await runs.find(request.caller, request.params.id);
    const { serveMcp } = await import("./agent-tools.js");
    await serveMcp(services, run, request, reply);
  }
  const url = "/v1/runs/:id/mcp";
  app.post(url, { schema: MCP, config: forOutput }, handler);
  // A client may ask for a stream or end its session. MCP tells it that there are none.
  app.route({
    method: ["GET", "DELETE"],
    url,
    schema: { hide: true, params: runParams },
    config,
    handler,
  });
}

/** An upload that is refused halfway is drained, since closing its socket would lose the answer. */
async function* bodyOf(request: IncomingMessage): AsyncGenerator<Uint8Array> {
  try {
    yield* request.iterator({ destroyOnReturn: false });
  } catch (error) {
    if (!request.errored) throw error;
    throw new ServiceError("invalid_request", "The upload broke off.");
  } finally {
    request.resume();
  }
}
