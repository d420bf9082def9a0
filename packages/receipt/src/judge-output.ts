import { compileValidator, type JsonSchema, type Violation } from "@factgate/schema-subset";
import { type Artifact, gateOutput } from "@factgate/url-gate";
import type { Binding } from "./bind-request.js";

/** Validates a value, perhaps somewhere else, such as in a worker that can be stopped. */
export type Validate = (schema: JsonSchema, value: unknown) => Violation[] | Promise<Violation[]>;

/** Why an output was not accepted. */
export interface Refusal {
  rejected_urls: string[];
  violations: Violation[];
}

const validateHere: Validate = (schema, value) => compileValidator(schema)(value);

/** Holds an output to the gate and then to the schema. It gives `null` if both accept it. */
export async function judgeOutput(
  binding: Binding,
  output: unknown,
  artifacts: readonly Artifact[],
  validate: Validate = validateHere,
): Promise<Refusal | null> {
  const { ok, ...refusal } = gateOutput(output, artifacts, { allowedUrls: binding.allowed_urls });
  if (!ok) return refusal;
  const violations = await validate(binding.output_schema.schema, output);
  return violations.length > 0 ? { rejected_urls: [], violations } : null;
}
