import { mapping, table } from "@factgate/okf/internal-portable";
import type { Condition, JsonScalar, Test } from "@factgate/path";
import * as z from "zod";
import { conditionsSchema } from "../conditions-schema.js";

export type Word = "deny" | "ask" | "trust";

export interface Tests {
  readonly [path: string]: JsonScalar | (Omit<Test, "some"> & { readonly some?: Tests });
}

/** By the ids of tools: a word, or the conditions under which each word holds. */
export type ToolPolicy = Record<string, Word | { readonly [Key in Word]?: Tests }>;

const tests = conditionsSchema.transform(testsOf);

const conditional = table({
  deny: tests.optional().describe("The call is refused if these hold."),
  ask: tests.optional().describe("The call needs a human if these hold."),
  trust: tests.optional().describe("The call may have any handle but a secret if these hold."),
}).refine((words) => Object.keys(words).length > 0, { error: "Give deny, ask or trust." });

const entry = z.union([z.enum(["deny", "ask", "trust"]), conditional], {
  error: "This must be deny, ask or trust, or one of those with conditions below it.",
});

export const toolsSchema = mapping(z.string().min(1), entry).transform(
  (entries): ToolPolicy => Object.fromEntries(entries),
);

/** Conditions as the option `tools` takes them. */
function testsOf(conditions: readonly Condition[]): Tests {
  return Object.fromEntries(
    conditions.map(({ path, test: { some, ...test } }) => [
      path,
      some ? { ...test, some: testsOf(some) } : test,
    ]),
  );
}
