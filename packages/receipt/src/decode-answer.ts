import { SchemaError, type Violation } from "@factgate/schema-subset";
import { rewriteStored, violationOf } from "@factgate/schema-subset/internal";
import type { Binding } from "./binding.js";
import type { Validate } from "./validate-output.js";

/** Without a `value`, the answer could not be decoded. */
type Decoded = { value: unknown; violations: Violation[] } | { violations: Violation[] };

/** The faults of form. What else the rewrite asks is the original's to judge, at the original's paths. */
const FORM = new Set([
  "type",
  "required",
  "additionalProperties",
  "max_depth",
  "validation_timeout",
]);

/** An answer in the bound schema's shape. Decoding drops what it does not expect, so that is a fault. */
export async function decodeAnswer(
  { rewrite, output_schema }: Binding,
  answer: unknown,
  validate: Validate,
): Promise<Decoded> {
  if (!rewrite) return { value: answer, violations: [] };
  const violations = await validate(rewrite.schema, answer);
  if (violations.some(({ rule }) => rule === "max_depth")) return { violations };
  try {
    const { decode } = rewriteStored(output_schema.schema, { target: rewrite.target ?? undefined });
    return { value: decode(answer), violations: violations.filter(({ rule }) => FORM.has(rule)) };
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    return { violations: [...violations, violationOf(error)] };
  }
}
