// What several routes take or give.
import * as z from "zod";

export const anyJson = z.unknown().refine((value) => value !== undefined, "This is required.");

/** Not `z.array`, which would take seconds to make an issue of each of a million wrong items. */
export const texts = z
  .custom<string[]>(
    (list) => Array.isArray(list) && list.every((item) => typeof item === "string"),
    "This must be a list of texts.",
  )
  .meta({ type: "array", items: { type: "string" } });

export const reply = anyJson.describe("A reply: data, text, A2A or an MCP result");

export const more = z.int().optional().describe("How many more there are than the list holds");

export const jsonObject = z.record(z.string(), z.unknown());

const caveats = z
  .array(
    z.object({
      code: z.string(),
      label: z.string().optional(),
      total: z.int().optional(),
      keep: z.string().optional(),
    }),
  )
  .optional()
  .describe("What was cut or left out");

export const projection = z.object({
  contract: z.string(),
  schema: z.string().nullable(),
  facts: jsonObject,
  display: jsonObject,
  summary: z.string().nullable(),
  drift: z
    .array(z.object({ code: z.string(), path: z.string(), cause: z.string().optional() }))
    .optional()
    .describe("Where the reply does not have the shape that the contract expects"),
  caveats,
});

export const projectionResult = z.object({
  matched: z.array(projection),
  unmatched: z.array(
    z.object({
      schema: z.string().nullable(),
      data: z.unknown().optional().describe("The reply, compacted"),
      _compact: jsonObject.optional(),
      caveats,
    }),
  ),
  caveats,
});
