import { table } from "@factgate/okf/internal-portable";
import * as z from "zod";
import { toolsSchema } from "./tools-schema.js";

const texts = z.array(z.string().regex(/\S/, { error: "This must not be empty." }));

const values = z.array(z.string().regex(/\S\s*\S/, { error: "Write two characters or more." }));

const pattern = z
  .string()
  .min(1)
  .superRefine((source, context) => {
    const fault = faultIn(source);
    if (fault === undefined) return;
    const message = `This is no regular expression under the flag u: ${fault}.`;
    context.addIssue({ code: "custom", message, params: { code: "invalid_pattern" } });
  });

const hideEntry = table({
  kind: z
    .string()
    .regex(/^[a-z\d_]{1,40}$/, { error: "Write 1 to 40 of a-z, 0-9 and _, such as project." })
    .describe("The word in the handle, which a model reads."),
  values: values.optional().describe("Texts to hide wherever they stand."),
  pattern: pattern.optional().describe("A regular expression, compiled with the flags gu."),
  labels: texts.optional().describe("Keys and columns whose values are hidden."),
}).refine(({ values = [], pattern, labels = [] }) => pattern || values.length + labels.length > 0, {
  error: "This entry hides nothing. Add values, pattern or labels.",
  params: { code: "missing_key" },
});

export const policySchema = table({
  hide: z.array(hideEntry).optional().describe("What else becomes a handle."),
  keep: texts.optional().describe("Values never hidden by shape, by label or as a person's."),
  learn: texts
    .optional()
    .describe("Files whose sensitive values are known from the start. Paths start at this folder."),
  tools: toolsSchema
    .optional()
    .describe("By the ids of tools, where * is any text: deny, ask or trust."),
  people: z.boolean().optional().describe("Look for names and addresses in prose. Default: true."),
  media: z.boolean().optional().describe("Pass images and audio, unchecked. Default: false."),
});

/** The engine's message quotes the pattern, and gives the cause after it. */
function faultIn(source: string): string | undefined {
  try {
    new RegExp(source, "gu");
    return undefined;
  } catch (error) {
    return String(error).split(": ").at(-1)?.toLowerCase();
  }
}
