import { getOwn, isObject, pointerTo, valueAt } from "@factgate/path/internal";
import { isString } from "./json.js";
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
  const keys = keysToSchema(document);
  return keys && valueAt(document, keys);
}

/** The JSON Pointer to what {@link unwrapSchema} gives, which is `#` for a bare schema. */
export function pointerToSchema(document: unknown): string {
  return pointerTo("#", ...(keysToSchema(document) ?? []));
}

function keysToSchema(document: unknown): string[] | undefined {
  const keys: string[] = [];
  let outer = document;
  while (!isSchemaLike(outer) && keys.length < ENVELOPES.length) {
    const envelope = firstOf(outer, ENVELOPES);
    if (envelope === undefined) {
      const holder = firstOf(outer, HOLDERS);
      if (holder !== undefined) return [...keys, holder];
      const tools = getOwn(outer, "tools");
      if (keys.length === 0 && Array.isArray(tools)) return keysToOnlyTool(tools);
      return keys.length === 0 ? keys : undefined;
    }
    keys.push(envelope);
    outer = getOwn(outer, envelope);
  }
  return keys;
}

/** Among several tools there is no telling which is meant. */
function keysToOnlyTool([tool, ...others]: readonly unknown[]): string[] | undefined {
  const keys = others.length === 0 && !getOwn(tool, "tools") ? keysToSchema(tool) : undefined;
  return keys?.length ? ["tools", "0", ...keys] : undefined;
}

function firstOf(outer: unknown, keys: readonly string[]): string | undefined {
  return keys.find((key) => (getOwn(outer, key) ?? null) !== null);
}

function isSchemaLike(value: unknown): boolean {
  if (!isObject(value)) return false;
  const hasType = [value.type].flat().some((type) => isString(type) && TYPES.includes(type));
  return hasType || "~standard" in value || SCHEMA_KEYWORDS.some((one) => one in value);
}
