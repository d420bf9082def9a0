import * as z from "zod";

const TEXT = { error: "This must be text." };
const MAPPING = { error: "This must be an object of names and values." };

const text = z.string(TEXT);
/** VS Code allows numbers, and `null` for a variable that is not to be set. */
const scalar = z.union([z.string(), z.number(), z.boolean()], TEXT).transform(String);

/** One server, as Claude, Cursor and VS Code write it. Keys that only a client needs are ignored. */
export const entrySchema = z
  .object(
    {
      type: text.optional(),
      disabled: z.boolean({ error: "This must be true or false." }).optional(),
      command: text.min(1, "This must name a program.").optional(),
      args: z.array(scalar, { error: "This must be a list." }).default([]),
      env: z.record(z.string(), scalar.nullable(), MAPPING).default({}),
      envFile: text.optional(),
      cwd: text.optional(),
      url: text.optional(),
      headers: z.record(z.string(), scalar, MAPPING).default({}),
    },
    { error: "A server must be an object." },
  )
  .refine(
    ({ command, url }) => (command === undefined) !== (url === undefined),
    "A server needs either command or url.",
  );

export type WrittenEntry = z.output<typeof entrySchema>;
