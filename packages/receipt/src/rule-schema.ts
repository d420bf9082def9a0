import type { SeenIn } from "@factgate/grounding";
import { PathError, parsePath } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import * as z from "zod";

const MAX_RULES = 256;
const MAX_SOURCES = 64;

// Paths and sources are written into the agent's prompt, so none may start a line of its own.
const word = z
  .string()
  .min(1)
  .max(256)
  .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]*$/u, "Leave out control characters.");

const path = word.superRefine((text, context) => {
  try {
    parsePath(text);
  } catch (error) {
    if (!(error instanceof PathError)) throw error;
    context.addIssue({ code: "custom", message: error.message });
  }
});

const source = z.union([word, z.strictObject({ schema: word, fact: path })]);

export const seenIn = z.union(
  [source, z.array(source).min(1).max(MAX_SOURCES)],
  "Give user, input, tools, a schema id, { schema, fact }, or a list of these.",
);

// `z.record` would lose a `__proto__` key, and its rule with it.
export const rules = z
  .custom<Readonly<Record<string, SeenIn>>>(
    isObject,
    "This must be an object of paths and their sources.",
  )
  .refine((value) => Object.keys(value).length <= MAX_RULES, `The limit is ${MAX_RULES} rules.`)
  .meta({ type: "object", description: "Where the values at each path must have been seen" })
  .transform((value) => new Map<string, unknown>(Object.entries(value)))
  .pipe(z.map(path, seenIn));
