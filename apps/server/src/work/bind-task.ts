import { sha256 } from "@factgate/cache/internal";
import { runRequest } from "@factgate/client/internal";
import { type AgentBrief, agentBrief, type Binding, bindRequest } from "@factgate/receipt";
import { hasRules, parseOrRefuse } from "@factgate/receipt/internal";
import { stringify as sortedJson } from "safe-stable-stringify";
import type { Format } from "../runs/formats.js";
import type { BoundRequest } from "../runs/run.js";

interface Bound extends BoundRequest {
  readonly timeoutSeconds: number;
  readonly brief: AgentBrief;
}

export function bind({ body, format }: { body: unknown; format: Format }): Bound {
  const asked = parseOrRefuse(runRequest, body ?? {});
  const { metadata, attended, timeout_seconds, ...request } = Object(body);
  const binding = bindRequest(request, format.terms);
  const laterFields = { seen_in: request.seen_in, metadata, attended, timeout_seconds };
  return {
    requestHash: hashOf(format.name, binding, asked.primary_output_key, laterFields),
    bindingJson: JSON.stringify(binding),
    schemaJson: JSON.stringify(binding.output_schema),
    hasRules: hasRules(binding),
    metadata: asked.metadata ?? null,
    isAttended: asked.attended ?? false,
    timeoutSeconds: asked.timeout_seconds ?? format.timeoutSeconds,
    brief: agentBrief(binding),
  };
}

/**
 * Of what the request said, so that editing a format does not make an old request different. Stored
 * hashes must stay valid: the first six fields never change, and a later one counts only when present.
 */
function hashOf(
  format: string,
  binding: Binding,
  primaryKey: string | null | undefined,
  laterFields: object,
): string {
  const { instruction, input, output_schema, description, rewrite } = binding;
  const isOwn = output_schema.source === "request_override";
  const schema = isOwn ? [output_schema, description] : [null, null];
  const later = Object.entries({
    ...laterFields,
    rewrite: isOwn && rewrite ? (rewrite.target ?? true) : null,
  });
  const present = later.filter(([, value]) => value !== null && value !== undefined);
  return sha256(
    sortedJson([format, instruction, input, ...schema, [primaryKey ?? []].flat(), ...present]),
  );
}
