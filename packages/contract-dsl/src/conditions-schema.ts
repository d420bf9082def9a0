import { mapping } from "@factgate/okf/internal-portable";
import type { Condition, Test } from "@factgate/path";
import * as z from "zod";
import { pathSchema, rowPathSchema } from "./path-schema.js";

const exactNumber = z.number().refine((value) => Math.abs(value) <= Number.MAX_SAFE_INTEGER, {
  error: "A number this large loses digits. Put it in quotes, as a reply's are read as text.",
});

const scalar = z.union([z.string(), exactNumber, z.boolean(), z.null()], {
  error: "This must be one value: text, a number, true, false or null.",
});

const bound = z.union([z.number(), z.string()], { error: "This must be a number or text." });

const operators = z
  .strictObject({
    eq: scalar.optional().describe("Equal to this."),
    ne: scalar.optional().describe("Present, and not equal to this."),
    in: z.array(scalar).optional().describe("Equal to one of these."),
    gt: bound.optional().describe("Greater than this."),
    gte: bound.optional().describe("At least this."),
    lt: bound.optional().describe("Less than this."),
    lte: bound.optional().describe("At most this."),
    contains: scalar.optional().describe("A part of a string, or an item of a list."),
    starts_with: z.string().optional().describe("A string that starts with this."),
    ends_with: z.string().optional().describe("A string that ends with this."),
    exists: z.boolean().optional().describe("Whether there is a value; null counts as one."),
    some: z
      .lazy((): z.ZodType<Condition[]> => conditionsSchema)
      .optional()
      .describe("Tests by path that one and the same item of the list must pass."),
  })
  .refine((test) => Object.values(test).some((operand) => operand !== undefined), {
    error:
      "Give at least one of eq, ne, in, gt, gte, lt, lte, contains, starts_with, ends_with, exists and some.",
    when: ({ issues }) => issues.length === 0,
  });

const test = z.union([scalar, z.array(scalar), operators], {
  error: "This must be a value, a list of values, or a mapping such as { gt: 0 }.",
});

/** A mapping from paths to tests, read as conditions in their long form. */
export const conditionsSchema = conditionsAt(pathSchema);

/** The same inside a list rule, where a path may start with `^`. */
export const rowConditionsSchema = conditionsAt(rowPathSchema);

function conditionsAt(path: typeof pathSchema): z.ZodType<Condition[]> {
  return mapping(path, test).transform((tests) =>
    [...tests].map(([tested, written]) => ({ path: tested, test: toTest(written) })),
  );
}

function toTest(written: z.output<typeof test>): Test {
  if (Array.isArray(written)) return { in: written };
  return typeof written === "object" && written !== null ? written : { eq: written };
}
