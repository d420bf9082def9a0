import { bodyText } from "../http/body-text.js";
import { sendJson } from "../http/send-json.js";
import type { App } from "../http/server.js";
import type { WorkPool } from "../work/work-pool.js";
import { checkAnswer, checkRequest, schemaRequest, strictAnswer } from "./schema-shapes.js";

const CHECK = {
  operationId: "checkSchema",
  summary: "List a schema's violations of the strict subset, or of a target's rules",
  body: checkRequest,
  response: { 200: checkAnswer },
};

const STRICT = {
  operationId: "rewriteSchema",
  summary: "Rewrite a schema into the strict subset, or for a target",
  body: schemaRequest,
  response: { 200: strictAnswer },
};

export function addSchemaRoutes(app: App, pool: WorkPool): void {
  app.post("/v1/schemas/check", { schema: CHECK }, async (request, reply) =>
    sendJson(reply, await pool.runToJson("check", bodyText(request))),
  );

  app.post("/v1/schemas/strict", { schema: STRICT }, async (request, reply) =>
    sendJson(reply, await pool.runToJson("strict", bodyText(request))),
  );
}
