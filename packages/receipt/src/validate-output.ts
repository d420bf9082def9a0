import { keysOfPointer, valueAt } from "@factgate/path/internal";
import { compileValidator, type JsonSchema, type Violation } from "@factgate/schema-subset";
import { compileFullValidator, MAX_VIOLATIONS } from "@factgate/schema-subset/internal";
import { isMediaValue } from "@factgate/url-gate/internal";
import type { Binding } from "./binding.js";

/** Validates a value by a strict schema, perhaps somewhere else, such as in a worker that can be stopped. */
export type Validate = (schema: JsonSchema, value: unknown) => Violation[] | Promise<Violation[]>;

export const validateHere: Validate = (schema, value) => compileValidator(schema)(value);

/** An output's violations of the bound schema. Under a rewrite, that can be any JSON Schema. */
export async function validateOutput(
  { rewrite, output_schema: { schema } }: Binding,
  output: unknown,
  validate: Validate,
): Promise<Violation[]> {
  const violations = rewrite
    ? compileFullValidator(schema)(output)
    : await validate(schema, output);
  const faults = violations.filter((one) => !isAboutLedgerUrl(one, output));
  const mayHideFaults = faults.length === 0 && violations.length >= MAX_VIOLATIONS;
  return mayHideFaults ? violations : faults;
}

/**
 * A ledger's URL may hold Korean or a space, which `format: uri` refuses. The gate wants it copied
 * exactly, and sees to that for every media value, so the gate's word counts.
 */
function isAboutLedgerUrl({ rule, path }: Violation, output: unknown): boolean {
  const keys = keysOfPointer(path);
  return rule === "format" && keys.pop() === "url" && isMediaValue(valueAt(output, keys));
}
