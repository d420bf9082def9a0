import * as z from "zod";

export const snapshotShape = z.object({
  format: z.literal(1),
  set: z.string(),
  revision: z.string(),
  contracts: z.array(z.object({ name: z.string(), source: z.string() })),
});
