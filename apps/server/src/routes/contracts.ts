import { bodyText } from "../http/body-text.js";
import { sendJson } from "../http/send-json.js";
import type { App } from "../http/server.js";
import type { WorkPool } from "../work/work-pool.js";
import { draftAnswer, draftRequest, previewAnswer, previewRequest } from "./contract-shapes.js";

const PREVIEW = {
  operationId: "previewContract",
  summary: "Show what a contract lets through from a sample",
  body: previewRequest,
  response: { 200: previewAnswer },
};

const DRAFT = {
  operationId: "draftContract",
  summary: "Write a first contract from samples",
  body: draftRequest,
  response: { 200: draftAnswer },
};

export function addContractRoutes(app: App, pool: WorkPool): void {
  app.post("/v1/contracts/preview", { schema: PREVIEW }, async (request, reply) =>
    sendJson(reply, await pool.runToJson("preview", bodyText(request))),
  );

  app.post("/v1/contracts/draft", { schema: DRAFT }, async (request, reply) =>
    sendJson(reply, await pool.runToJson("draft", bodyText(request))),
  );
}
