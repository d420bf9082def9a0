import { checkSchema, toStrict } from "@factgate/schema-subset";
import * as z from "zod";
import type { App } from "../http/server.js";
import { anyJson, violation } from "./shapes.js";

const body = z.strictObject({ schema: anyJson.describe("A JSON Schema") });
const note = z.object({ path: z.string(), change: z.string(), lossy: z.boolean() });

const CHECK = {
  summary: "List a schema's violations of the strict subset",
  body,
  response: { 200: z.object({ violations: z.array(violation) }) },
};

const STRICT = {
  summary: "Rewrite a schema into the strict subset",
  body,
  response: { 200: z.object({ schema: z.unknown(), notes: z.array(note) }) },
};

export function addSchemaRoutes(app: App): void {
  app.post("/v1/schemas/check", { schema: CHECK }, async (request) => ({
    violations: checkSchema(request.body.schema),
  }));

  app.post("/v1/schemas/strict", { schema: STRICT }, async (request) => {
    const { schema, notes } = toStrict(request.body.schema);
    return { schema, notes };
  });
}
