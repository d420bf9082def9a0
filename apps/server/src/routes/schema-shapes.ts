// What the routes for schemas take and give.
import { violation } from "@factgate/client/internal";
import { TARGET_NAMES } from "@factgate/schema-subset/internal";
import * as z from "zod";
import { anyJson, jsonObject, more } from "./shapes.js";

export const schemaRequest = z.strictObject({
  schema: anyJson.describe("A JSON Schema: bare, or inside a request or a tool definition"),
  target: z.enum(TARGET_NAMES).optional().describe("A provider whose rules replace the subset's"),
});

export const checkRequest = schemaRequest.extend({
  locate: z.boolean().optional().describe("Give each violation its `at`"),
});

const at = z.string().optional().describe("The keyword or the property at fault, within `path`");

export const checkAnswer = z.object({
  violations: z.array(violation.extend({ at })),
  more,
  schema_path: z.string().optional().describe("Where a wrapped schema stands. Paths start there."),
});

export const strictAnswer = z.object({
  schema: jsonObject.describe("A JSON Schema"),
  notes: z.array(z.object({ path: z.string(), change: z.string(), lossy: z.boolean() })),
  more,
});
