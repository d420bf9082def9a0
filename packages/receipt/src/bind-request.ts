import { bindRules } from "./bind-rules.js";
import { bindSchema } from "./bind-schema.js";
import type { Binding, BoundSchema } from "./binding.js";
import { RequestError } from "./request-error.js";
import { formatSchema, parseOrRefuse, requestSchema } from "./request-schema.js";

/**
 * Checks a caller's request against an operator's format, or throws a {@link RequestError}.
 *
 * @example
 * const binding = bindRequest(
 *   { instruction: "Refund ORD-12", output_schema: { name: "refund", schema: Refund, rewrite: true } },
 *   { seen_in: { order_id: "user" } },
 * );
 */
export function bindRequest(request: unknown, format?: unknown): Binding {
  const asked = parseOrRefuse(requestSchema, request ?? {});
  const given = parseOrRefuse(formatSchema, format ?? {});
  const override = asked.output_schema ?? asked.response_format?.json_schema;
  const schemaTerms = bindSchema(override, given.output_schema ?? undefined);

  return copyOf({
    instructions: given.instructions ?? null,
    instruction: asked.instruction ?? null,
    input: asked.input ?? null,
    ...schemaTerms,
    primary_output_keys: [asked.primary_output_key, given.primary_output_key].flatMap(
      (key) => key ?? [],
    ),
    allowed_urls: given.allowed_urls ?? [],
    ...bindRules(asked, given, schemaTerms.output_schema),
  });
}

/**
 * Throws what {@link bindRequest} would for every request to this format, and otherwise gives its
 * schema. A format may leave that to its requests, even if it has rules.
 */
export function checkFormat(format: unknown): BoundSchema | undefined {
  const { output_schema } = parseOrRefuse(formatSchema, format);
  return output_schema ? bindRequest({}, format).output_schema : undefined;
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
