import { checkSchema, toStrict } from "@factgate/schema-subset";
import { pointerToSchema, TARGET_NAMES, unwrapSchema } from "@factgate/schema-subset/internal";
import * as z from "zod";
import type { App } from "../http/server.js";
import { anyJson, violation } from "./shapes.js";

const body = z.strictObject({
  schema: anyJson.describe("A JSON Schema: bare, or inside a request or a tool definition"),
  target: z.enum(TARGET_NAMES).optional().describe("A provider whose rules replace the subset's"),
});
const note = z.object({ path: z.string(), change: z.string(), lossy: z.boolean() });

const CHECK = {
  summary: "List a schema's violations of the strict subset, or of a target's rules",
  body,
  response: {
    200: z.object({
      violations: z.array(violation),
      schema_path: z
        .string()
        .optional()
        .describe("Where a wrapped schema stands. Paths start there."),
    }),
  },
};

const STRICT = {
  summary: "Rewrite a schema into the strict subset, or for a target",
  body,
  response: { 200: z.object({ schema: z.unknown(), notes: z.array(note) }) },
};

export function addSchemaRoutes(app: App): void {
  app.post("/v1/schemas/check", { schema: CHECK }, async (request) => {
    const { schema, target } = request.body;
    const violations = checkSchema(unwrapSchema(schema), { target });
    const path = pointerToSchema(schema);
    return path === "#" ? { violations } : { violations, schema_path: path };
  });

  app.post("/v1/schemas/strict", { schema: STRICT }, async (request) => {
    const { schema, notes } = toStrict(request.body.schema, { target: request.body.target });
    return { schema, notes };
  });
}
