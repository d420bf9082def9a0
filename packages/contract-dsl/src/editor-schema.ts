import * as z from "zod";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** The JSON Schema (draft 7, which editors know best) of a document's front matter. */
export function toJsonSchema(schema: z.ZodType): Record<string, unknown> {
  return { ...convert(schema), patternProperties: { "^x-": {} } };
}

/** `open` holds the mappings on the way here, so that one which holds itself ends. */
function convert(schema: z.core.$ZodType, open: readonly unknown[] = []): JsonSchema {
  return z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    override: ({ zodSchema, jsonSchema }) => {
      if (!(zodSchema instanceof z.ZodMap)) return;
      const { valueType } = zodSchema;
      const { $schema, ...values } = open.includes(valueType)
        ? {}
        : convert(valueType, [...open, valueType]);
      Object.assign(jsonSchema, { type: "object", additionalProperties: values });
    },
  });
}
