import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { SchemaError } from "../violation.js";

/** The part of a Standard Schema (standardschema.dev) that is used here. zod's schemas have it. */
export interface StandardSchema<Output = unknown> {
  readonly "~standard": Pick<StandardSchemaV1.Props<unknown, Output>, "validate" | "types"> & {
    readonly jsonSchema?: Pick<StandardJSONSchemaV1.Converter, "input">;
  };
}

/** Whether this is a library's schema. What `z.toJSONSchema` gives only has a hidden `~standard`. */
export function isStandardSchema(schema: unknown): schema is StandardSchema {
  if (typeof schema !== "function" && (typeof schema !== "object" || schema === null)) return false;
  if (!("~standard" in schema)) return false;
  const isPlain = Object.getPrototypeOf(Object.getPrototypeOf(schema) ?? {}) === null;
  const standard = schema["~standard"];
  const validates = typeof standard === "object" && standard !== null && "validate" in standard;
  return validates && (!isPlain || Object.keys(schema).includes("~standard"));
}

/** The JSON Schema of what a Standard Schema takes in, which is what a model has to write. */
export function inputSchemaOf({ "~standard": { jsonSchema } }: StandardSchema): unknown {
  if (typeof jsonSchema?.input !== "function") {
    const message = "This schema has no JSON Schema. Convert it first, as with z.toJSONSchema.";
    throw new SchemaError("not_a_schema", "#", message);
  }
  try {
    return jsonSchema.input({ target: "draft-2020-12" });
  } catch (error) {
    const reason = error instanceof Error ? ` ${error.message}` : "";
    throw new SchemaError("not_a_schema", "#", `This schema has no JSON Schema.${reason}`);
  }
}
