import { isObject } from "@factgate/path/internal";
import {
  checkSchema,
  type JsonSchema,
  SchemaError,
  type Target,
  toStrict,
} from "@factgate/schema-subset";
import {
  compileFullValidator,
  inputSchemaOf,
  isStandardSchema,
  unwrapSchema,
  violationOf,
} from "@factgate/schema-subset/internal";
import type { Binding, BoundSchema } from "./binding.js";
import { BUILT_IN_NAME, builtInSchema } from "./built-in.js";
import { RequestError } from "./request-error.js";
import type { NamedSchema } from "./request-schema.js";

type SchemaTerms = Pick<Binding, "output_schema" | "description" | "rewrite">;

/** The schema of a request, or else of its format, or else the built-in one. */
export function bindSchema(
  asked: NamedSchema | undefined,
  given: NamedSchema | undefined,
): SchemaTerms {
  const named = asked ?? given;
  if (!named) {
    const schema = builtInSchema();
    return {
      output_schema: { name: BUILT_IN_NAME, strict: true, schema, source: "default" },
      description: null,
    };
  }
  const { schema, ...rewritten } = named.rewrite
    ? withRewrite(named.schema, named.rewrite === true ? null : named.rewrite)
    : { schema: inSubset(named.schema) };
  const source: BoundSchema["source"] = asked ? "request_override" : "action_default";
  return {
    output_schema: { name: named.name, strict: named.strict ?? true, schema, source },
    description: named.description ?? null,
    ...rewritten,
  };
}

function inSubset(schema: unknown): JsonSchema {
  if (isStandardSchema(schema)) {
    const message = 'This is not a JSON Schema. To use it, add "rewrite": true beside it.';
    throw new RequestError("output_schema_invalid", [{ path: "#", rule: "not_a_schema", message }]);
  }
  const violations = checkSchema(schema);
  if (isObject(schema) && violations.length === 0) return schema;
  throw new RequestError("output_schema_invalid", violations);
}

function withRewrite(given: unknown, target: Target | null) {
  try {
    const bare = unwrapSchema(given);
    const schema = isStandardSchema(bare) ? inputSchemaOf(bare) : bare;
    if (!isObject(schema)) throw new SchemaError("not_a_schema", "#", "A schema is a JSON object.");
    const strict = toStrict(schema, { target: target ?? undefined });
    // Properties without a `type` admit `null` on paper, but no answer to their rewrite decodes to it.
    if (strict.encode(null) !== null && compileFullValidator(schema)(null).length === 0) {
      const message =
        "The root admits null, which in a receipt means no output. Wrap it in an object.";
      throw new RequestError("output_schema_invalid", [
        { path: "#", rule: "root_admits_null", message },
      ]);
    }
    return { schema, rewrite: { target, schema: strict.schema } };
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    throw new RequestError("output_schema_invalid", [violationOf(error)]);
  }
}
