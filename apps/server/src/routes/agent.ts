import type { IncomingMessage } from "node:http";
import { mediaFile } from "@factgate/receipt";
import * as z from "zod";
import type { App } from "../http/server.js";
import { fileTooLarge } from "../media/files.js";
import type { Runs } from "../runs/life-cycle.js";
import { ServiceError } from "../service-error.js";
import { closing, fileName, receipt, runParams } from "./run-shapes.js";

const UPLOAD = {
  summary: "Save a file. The body is its bytes.",
  params: runParams,
  querystring: z.object({ file_name: fileName.optional() }),
  response: { 201: mediaFile },
};

const SUBMIT = {
  summary: "Submit the output",
  params: runParams,
  body: z
    .unknown()
    .refine((body) => body !== undefined && body !== null, "Send the output as JSON."),
  response: { 200: z.object({ accepted: z.literal(true) }) },
};

const FINISH = {
  summary: "Finish the run, and get its receipt",
  params: runParams,
  body: closing.nullish(),
  response: { 200: receipt },
};

const MCP = { summary: "The agent's tools, as MCP over HTTP", params: runParams };

/** The routes that a run's own token reaches. */
export function addAgentRoutes(app: App, runs: Runs, maxFileBytes: number): void {
  const config = { openTo: "agent" } as const;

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
      const media = await runs.upload(run, request.query.file_name ?? null, bodyOf(request.raw));
      return reply.code(201).send(media);
    });
  });

  app.post("/v1/runs/:id/output", { schema: SUBMIT, config }, async ({ caller, params, body }) => {
    await runs.submit(await runs.find(caller, params.id), body);
    return { accepted: true } as const;
  });

  app.post("/v1/runs/:id/finish", { schema: FINISH, config }, async ({ caller, params, body }) =>
    runs.finish(await runs.find(caller, params.id), body ?? {}),
  );

  app.route({
    method: ["POST", "GET", "DELETE"],
    url: "/v1/runs/:id/mcp",
    schema: MCP,
    config,
    async handler(request, reply) {
      const run = await runs.find(request.caller, request.params.id);
      const { serveMcp } = await import("./agent-tools.js");
      await serveMcp(runs, run, request, reply);
    },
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
