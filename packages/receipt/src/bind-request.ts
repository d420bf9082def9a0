import { checkSchema, type JsonSchema } from "@factgate/schema-subset";
import { BUILT_IN_NAME, builtInSchema } from "./built-in.js";
import { RequestError } from "./request-error.js";
import { formatSchema, isObject, parseOrRefuse, requestSchema } from "./request-schema.js";

/** The schema that a run's output is held to, and who chose it. */
export interface BoundSchema {
  name: string;
  /** Kept as given. The schema is always enforced. */
  strict: boolean;
  schema: JsonSchema;
  source: "request_override" | "action_default" | "default";
}

/** All that is settled when a run starts, as plain JSON. Store it with the run. */
export interface Binding {
  instructions: string | null;
  instruction: string | null;
  input: Record<string, unknown> | null;
  output_schema: BoundSchema;
  description: string | null;
  /** The request's, then the format's. */
  primary_output_keys: string[];
  allowed_urls: string[];
}

/** Checks a caller's request against an operator's format, or throws a {@link RequestError}. */
export function bindRequest(request: unknown, format?: unknown): Binding {
  const asked = parseOrRefuse(requestSchema, request ?? {});
  const given = parseOrRefuse(formatSchema, format ?? {});
  const override = asked.output_schema ?? asked.response_format?.json_schema;
  const named = override ?? given.output_schema;

  const binding: Binding = {
    instructions: given.instructions ?? null,
    instruction: asked.instruction ?? null,
    input: asked.input ?? null,
    output_schema: named
      ? {
          name: named.name,
          strict: named.strict ?? true,
          schema: inSubset(named.schema),
          source: override ? "request_override" : "action_default",
        }
      : { name: BUILT_IN_NAME, strict: true, schema: builtInSchema(), source: "default" },
    description: named?.description ?? null,
    primary_output_keys: [asked.primary_output_key, given.primary_output_key].flatMap(
      (key) => key ?? [],
    ),
    allowed_urls: given.allowed_urls ?? [],
  };
  return copyOf(binding);
}

function inSubset(schema: unknown): JsonSchema {
  const violations = checkSchema(schema);
  if (isObject(schema) && violations.length === 0) return schema;
  throw new RequestError("output_schema_invalid", violations);
}

/** Later changes to the request must not reach the binding. */
function copyOf(binding: Binding): Binding {
  try {
    return JSON.parse(JSON.stringify(binding));
  } catch {
    const message = "A default, example or const is nested too deeply.";
    throw new RequestError("output_schema_invalid", [{ path: "#", rule: "max_depth", message }]);
  }
}
