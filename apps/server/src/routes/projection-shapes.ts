// What the routes for projection and routing take and give.
import * as z from "zod";
import { projectionResult, reply, texts } from "./shapes.js";

const promptOptions = z.strictObject({
  format: z.enum(["json", "toon"]).optional(),
  budget: z.int().min(1).optional().describe("A cap on the text's length"),
});

export const projectRequest = z.strictObject({
  data: reply,
  schema: z.string().optional().describe("The schema id, in place of the reply's own"),
  arguments: z.unknown().optional().describe("Those of the call, for match_arguments"),
  unmatched: z.enum(["fallback", "drop", "error"]).optional(),
  prompt: z.union([z.boolean(), promptOptions]).optional(),
});

export const projectAnswer = projectionResult.extend({ prompt: z.string().optional() });

export const routeRequest = z.strictObject({
  data: reply,
  text: z.string().optional(),
  allowed_aliases: texts.optional(),
});

export const routeAnswer = projectionResult.extend({
  route: z.string().nullable(),
  rule: z.string().nullable(),
  trace: z.array(
    z.object({ name: z.string(), route: z.string(), reason: z.string(), message: z.string() }),
  ),
});
