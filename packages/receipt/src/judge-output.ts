import { compileValidator, type JsonSchema, type Violation } from "@factgate/schema-subset";
import { type Artifact, gateOutput } from "@factgate/url-gate";
import { isMediaValue } from "@factgate/url-gate/internal";
import type { Binding } from "./bind-request.js";

/** Validates a value, perhaps somewhere else, such as in a worker that can be stopped. */
export type Validate = (schema: JsonSchema, value: unknown) => Violation[] | Promise<Violation[]>;

/** Why an output was not accepted. */
export interface Refusal {
  rejected_urls: string[];
  violations: Violation[];
}

export const MAX_VIOLATIONS = 100;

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
  const isListedInFull = violations.length < MAX_VIOLATIONS;
  if (isListedInFull && violations.every((one) => faultsLedgerUrl(one, output))) return null;
  return { rejected_urls: [], violations };
}

/**
 * A ledger's URL may hold Korean or a space, which `format: uri` refuses. The gate wants it copied
 * exactly, and has seen to that for every media value, so the gate's word counts.
 */
function faultsLedgerUrl({ rule, path }: Violation, output: unknown): boolean {
  const keys = path.split("/").slice(1);
  if (rule !== "format" || keys.pop() !== "url") return false;
  const below = (value: unknown, key: string): unknown =>
    Reflect.get(Object(value), key.replaceAll("~1", "/").replaceAll("~0", "~"));
  return isMediaValue(keys.reduce(below, output));
}
