// What the routes and the MCP tools of runs take or give.
import { mediaFile } from "@factgate/receipt";
import * as z from "zod";

export const runParams = z.object({ id: z.string() });

export const fileName = z
  .string()
  .min(1)
  .max(255)
  .regex(/^\P{Cc}*$/u, "Leave out control characters.");

export const closing = z.strictObject({
  text: z.string().nullish().describe("What was done, in words"),
  error: z.string().nullish().describe("Why the work failed. Leave it out if it did not."),
});

export const runStatus = z.enum(["running", "completed", "failed"]);

const problem = z
  .object({ code: z.string(), message: z.string(), details: z.unknown() })
  .nullable();

export const receipt = z.object({
  id: z.string(),
  format: z.string(),
  status: runStatus,
  output: z.unknown(),
  filled_by: z.enum(["agent", "projection"]).nullable(),
  output_error: problem,
  error: problem,
  primary_output_key: z.string().nullable(),
  primary_output_url: z.string().nullable(),
  output_schema: z.object({
    name: z.string(),
    strict: z.boolean(),
    schema: z.unknown(),
    source: z.string(),
  }),
  artifacts: z.array(mediaFile),
  created_at: z.string(),
  finished_at: z.string().nullable(),
});
