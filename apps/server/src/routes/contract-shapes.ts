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

export const previewAnswer = projection.extend({
  warnings: z.array(z.object({ code: z.string(), path: z.string(), message: z.string() })),
  more,
  prompt: z.string().optional(),
});

export const draftRequest = z.strictObject({
  samples,
  schema: z.string().optional(),
  hide: z.boolean().optional().describe("Hide personal fields rather than leave them out"),
});

export const draftAnswer = z.object({ contract: contractText });
