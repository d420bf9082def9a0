// What the routes for contracts take and give.
import * as z from "zod";
import { more, projection, reply } from "./shapes.js";

const contractText = z.string().describe("The text of a contract file");

/** Not `z.array`, which would take seconds to visit millions of items, of which any will do. */
const samples = z
  .custom<unknown[]>(
    (list) => Array.isArray(list) && list.length > 0,
    "This must be a list of at least one reply.",
  )
  .meta({ type: "array", minItems: 1, items: { description: reply.description } });

export const previewRequest = z.strictObject({
  contract: contractText,
  data: reply,
  prompt: z.boolean().optional(),
});

const finding = z.object({
  code: z.string(),
  path: z.string(),
  message: z.string(),
  line: z.int().optional().describe("In the contract's text, from 1, if it has a place there"),
  column: z.int().optional().describe("From 1"),
});

export const previewAnswer = projection.extend({
  drift: z
    .array(finding.extend({ cause: z.string().optional() }))
    .optional()
    .describe("Where the reply does not have the shape that the contract expects"),
  warnings: z.array(finding),
  more,
  prompt: z.string().optional(),
  size: z.object({
    reply: z.int().optional().describe("Bytes of the reply's data, without indentation"),
    prompt: z.int().describe("Bytes of the prompt: what the model sees"),
  }),
});

export const draftRequest = z.strictObject({
  samples,
  schema: z.string().optional(),
  hide: z.boolean().optional().describe("Hide personal fields rather than leave them out"),
});

export const draftAnswer = z.object({ contract: contractText });
