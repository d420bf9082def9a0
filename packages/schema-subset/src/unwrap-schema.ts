import { isObject, isString, own } from "./json.js";
import { TYPES } from "./keywords.js";

/** Keys of requests and tool definitions that lead toward a schema, and those that hold one. */
const ENVELOPES = ["output_schema", "response_format", "json_schema", "function"];
const HOLDERS = ["schema", "parameters", "input_schema", "inputSchema", "parametersJsonSchema"];
const SCHEMA_KEYWORDS = [
  ...["properties", "additionalProperties", "patternProperties", "items", "prefixItems"],
  ...["$ref", "anyOf", "oneOf", "allOf", "enum", "const"],
];

/**
 * The schema inside a request or a tool definition, or `undefined` if it holds none. Anything else
 * is given back, so a schema that has a stray `parameters` keyword stays whole.
 */
export function unwrapSchema(document: unknown): unknown {
  const passed = new Set<unknown>();
  let outer = document;
  while (!isSchemaLike(outer) && !passed.has(outer)) {
    passed.add(outer);
    const envelope = firstOf(outer, ENVELOPES);
    if (envelope === undefined) {
      return firstOf(outer, HOLDERS) ?? (outer === document ? document : undefined);
    }
    outer = envelope;
  }
  return outer;
}

function firstOf(outer: unknown, keys: readonly string[]): unknown {
  return keys.map((key) => own(outer, key)).find((value) => value !== undefined && value !== null);
}

function isSchemaLike(value: unknown): boolean {
  if (!isObject(value)) return false;
  const hasType = [value.type].flat().some((type) => isString(type) && TYPES.includes(type));
  return hasType || "~standard" in value || SCHEMA_KEYWORDS.some((one) => one in value);
}
