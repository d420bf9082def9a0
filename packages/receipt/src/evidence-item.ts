import * as z from "zod";

/** One item of evidence, as it comes in a file or a request. */
export const evidenceItem = z.strictObject({
  source: z.string().min(1).max(256).describe("user, input or a tool's schema id"),
  data: z.unknown().refine((data) => data !== undefined, "This is required."),
  arguments: z.unknown().optional().describe("Those of the call that gave this reply"),
});
