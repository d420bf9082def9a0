import type { SeenIn } from "@factgate/grounding";
import { parsePath } from "@factgate/path";
import { pointerTo } from "@factgate/path/internal";
import type { Violation } from "@factgate/schema-subset";
import type { Binding, BoundSchema } from "./binding.js";
import { RequestError } from "./request-error.js";
import type { ParsedFormat, ParsedRequest } from "./request-schema.js";
import { schemaHasPath } from "./schema-has-path.js";

type Rule = [path: string, seenIn: SeenIn];

const NEEDS_SCHEMA = "The built-in schema is not filled by a model. Give an output_schema.";
const NO_SUCH_PATH =
  "The schema has no such path. Write a list's items as list[].key, and a map's as map[*].key.";

/** The grounding rules of a format and a request, or a {@link RequestError} with all that cannot hold. */
export function bindRules(
  asked: ParsedRequest,
  given: ParsedFormat,
  bound: BoundSchema,
): Pick<Binding, "seen_in" | "links_seen_in"> {
  const rules: Rule[] = [...(given.seen_in ?? []), ...(asked.seen_in ?? [])];
  const { links_seen_in } = given;
  const violations = rules.flatMap(([path]) => faultsOf(path, bound));
  if (links_seen_in && bound.source === "default") {
    violations.push({ path: "#/links_seen_in", rule: "invalid_value", message: NEEDS_SCHEMA });
  }
  if (violations.length > 0) throw new RequestError("invalid_request", violations);
  return { ...(rules.length > 0 && { seen_in: rules }), ...(links_seen_in && { links_seen_in }) };
}

function faultsOf(rulePath: string, { source, schema }: BoundSchema): Violation[] {
  const path = pointerTo("#/seen_in", rulePath);
  if (source === "default") return [{ path, rule: "invalid_value", message: NEEDS_SCHEMA }];
  if (schemaHasPath(schema, parsePath(rulePath))) return [];
  return [{ path, rule: "unknown_path", message: NO_SUCH_PATH }];
}
