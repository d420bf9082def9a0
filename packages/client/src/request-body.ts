import type { JsonSchema } from "@factgate/schema-subset";
import {
  inputSchemaOf,
  isStandardSchema,
  type StandardSchema,
} from "@factgate/schema-subset/internal/standard";
import { ClientError, invalidArgument } from "./client-error.js";
import { jsonOf } from "./json-of.js";
import type { WireRequest } from "./shapes.js";

type NamedSchema = NonNullable<WireRequest["output_schema"]>;

/** A request as the server takes it, with its format and a shorter way to give a schema. */
export interface RunRequest<Output = unknown> extends WireRequest {
  /** `default`, if it is left out. */
  format?: string;
  /** A Standard Schema, such as zod's, or a JSON Schema. */
  schema?: StandardSchema<Output> | JsonSchema;
  /** `output`, if it is left out. */
  schemaName?: string;
  /** Whether `schema` is rewritten into the strict subset, or for which provider. A Standard Schema is by default. */
  rewrite?: NamedSchema["rewrite"];
}

/** A request that is JSON text already. It is sent as it is, so long integers keep their digits. */
export interface TextRequest {
  format?: string;
  json: string;
}

/** The JSON that creates a run. */
export function requestBodyOf(request: RunRequest | TextRequest): string {
  if ("json" in request) {
    const { format, json, ...others } = request;
    if (typeof json === "string" && Object.keys(others).length === 0) return json;
    throw invalidArgument("Give json as text, with nothing but the format beside it.");
  }
  const { format, schema, schemaName, rewrite, ...wire } = request;
  if (schema === undefined) {
    if (schemaName === undefined && rewrite === undefined) return jsonOf(wire);
    throw invalidArgument("schemaName and rewrite need a schema.");
  }
  if (wire.output_schema || wire.response_format) {
    throw invalidArgument("Give only one of schema, output_schema and response_format.");
  }
  const name = schemaName ?? "output";
  const output_schema: NamedSchema = isStandardSchema(schema)
    ? { name, schema: jsonSchemaOf(schema), rewrite: rewrite ?? true }
    : { name, schema, rewrite };
  return jsonOf({ ...wire, output_schema });
}

function jsonSchemaOf(schema: StandardSchema): unknown {
  try {
    return inputSchemaOf(schema);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new ClientError("output_schema_invalid", error.message);
  }
}
