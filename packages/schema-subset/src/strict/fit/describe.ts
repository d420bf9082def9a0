import { isObject } from "@factgate/path/internal";
import { entriesOf, isString, type JsonSchema } from "../../json.js";
import type { Provider } from "../../targets/targets.js";
import type { Form } from "../shape.js";

/** What a form's schema cannot say to a provider, in words. */
export function remarkOn({ kind, sketch, leftOut = [] }: Form): string {
  const constraints = leftOut.map((one) => JSON.stringify(one)).filter((text) => text !== "{}");
  const subject = kind === "anything" ? "JSON text of a value" : "A value";
  return sentences(
    sketch && `${subject} of the first of these types: ${sketch}`,
    constraints.length > 0 && `It must also satisfy ${constraints.join(" and ")}.`,
  );
}

/** A written schema with only a provider's keywords. Its `$comment`s join the descriptions. */
export function describeFor(schema: JsonSchema, provider: Provider): JsonSchema {
  const inner = (node: unknown) => (isObject(node) ? describeFor(node, provider) : node);
  const result: JsonSchema = {};
  for (const [keyword, value] of Object.entries(schema)) {
    if (provider.keywords.includes(keyword)) result[keyword] = mapSchemas(keyword, value, inner);
  }
  const description = sentences(
    schema.description,
    schema.$comment,
    "default" in schema && !("default" in result) && `Default: ${JSON.stringify(schema.default)}.`,
    "examples" in schema && `Examples: ${JSON.stringify(schema.examples)}.`,
  );
  if (description !== "") result.description = description;

  const { $ref, ...words } = result;
  if (!$ref || Object.keys(words).every((one) => provider.besideRef.includes(one))) return result;
  return { anyOf: [{ $ref }], ...words };
}

function mapSchemas(keyword: string, value: unknown, map: (node: unknown) => unknown): unknown {
  if (keyword === "items") return map(value);
  if (keyword === "anyOf" && Array.isArray(value)) return value.map(map);
  if (keyword !== "properties" && keyword !== "$defs") return value;
  return Object.fromEntries(entriesOf(value).map(([name, node]) => [name, map(node)]));
}

function sentences(...parts: unknown[]): string {
  return parts.filter((part) => isString(part) && part !== "").join("\n");
}
