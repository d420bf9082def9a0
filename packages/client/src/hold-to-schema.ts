import type { MediaFile, OutputError, Violation } from "@factgate/receipt";
import type { JsonSchema } from "@factgate/schema-subset";
import { type StandardSchema, validateStandard } from "@factgate/schema-subset/internal/standard";
import { invalidArgument } from "./client-error.js";
import type { FinishedReceipt, RunRef } from "./shapes.js";

type Judged = { value: unknown } | { violations: Violation[] };

/**
 * What can validate, in a form that JSON leaves out, so that a run can be stored. The result of
 * `z.toJSONSchema` counts, since it gives its type to the output too.
 */
export function validatorIn<Output>(
  schema: StandardSchema<Output> | JsonSchema | undefined,
): StandardSchema<Output> | undefined {
  if (!canValidate(schema)) return undefined;
  const standard = schema["~standard"];
  const validator = {
    "~standard": { validate: (value: unknown) => standard.validate(value) },
    toJSON: () => undefined,
  };
  return validator;
}

/** The schema that a run's receipts are held to, if it has one. */
export function schemaOf<Output>(run: RunRef<Output>): StandardSchema<Output> | undefined {
  if (typeof run === "string" || run?.schema === undefined) return undefined;
  if (canValidate(run.schema)) return run.schema;
  throw invalidArgument("A run's schema must be a Standard Schema, such as zod's.");
}

/**
 * The receipt with its outputs as the schema gives them. The server knows no refinement or transform,
 * so an output that it accepted may still fail here, and the run then reads as failed.
 */
export async function holdToSchema<Receipt extends FinishedReceipt>(
  receipt: FinishedReceipt,
  schema: StandardSchema | undefined,
): Promise<Receipt> {
  // Without a schema the output's type is `unknown`. With one, it is what `validate` gives.
  return (schema ? await withOutputsOf(schema, receipt) : receipt) as Receipt;
}

async function withOutputsOf(
  schema: StandardSchema,
  receipt: FinishedReceipt,
): Promise<FinishedReceipt> {
  const last = await judge(schema, receipt.last_output);
  const last_output = "value" in last ? last.value : null;
  const judged = await judge(schema, receipt.output);
  if ("value" in judged) return { ...receipt, output: judged.value, last_output };

  const { provenance, ...rest } = receipt;
  const error = unsatisfied(judged.violations, receipt.artifacts);
  return {
    ...rest,
    status: "failed",
    output: null,
    last_output,
    filled_by: null,
    output_error: error,
    error,
    primary_output_key: null,
    primary_output_url: null,
  };
}

function canValidate<Output>(
  schema: StandardSchema<Output> | JsonSchema | undefined,
): schema is StandardSchema<Output> {
  return typeof Object(schema?.["~standard"]).validate === "function";
}

async function judge(schema: StandardSchema, output: unknown): Promise<Judged> {
  if (output === null || output === undefined) return { value: null };
  return validateStandard(schema, output);
}

function unsatisfied(violations: Violation[], artifacts: readonly MediaFile[]): OutputError {
  const harvested = { image: 0, video: 0, audio: 0, file: 0 };
  for (const { type } of artifacts) harvested[type]++;
  return {
    code: "output_schema_unsatisfied",
    message: "The server accepted the output, but the schema's own validation does not.",
    details: { violations, harvested },
  };
}
