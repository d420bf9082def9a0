import { getOwn, isObject, percentDecoded } from "@factgate/path/internal";
import { entriesOf, isString, type JsonSchema, keysOf } from "../json.js";
import { MEDIA_REF, MEDIA_SCHEMA } from "../media.js";
import { compilePattern } from "../pattern.js";

/** Their values are data, in which a key such as `nullable` means nothing. */
const HOLDS_DATA = new Set(["enum", "const", "default", "examples", "example"]);
const HOLDS_NAMED_SCHEMAS = new Set([
  ...["properties", "patternProperties", "dependencies", "dependentSchemas", "dependentRequired"],
  ...["$defs", "definitions"],
]);

const DEFINITION_IN_POINTER = /(\/(?:\$defs|definitions)\/)([^/\p{Cs}]+)/gu;

/** json-schema-library's own keywords, which to everyone else are annotations. */
const EXTENSIONS = new Set(["regexFlags", "oneOfProperty"]);

/**
 * A copy of a schema that json-schema-library reads as its author meant it: with OpenAPI's
 * `nullable`, the media shape and the patterns that real schemas have.
 */
export function standardForm(node: unknown, isDraft4: boolean): unknown {
  if (Array.isArray(node)) return node.map((one) => standardForm(one, isDraft4));
  if (!isObject(node)) return node;
  const inner = (child: unknown) => standardForm(child, isDraft4);
  const entries = Object.entries(node.$ref === MEDIA_REF ? withMedia(node) : node)
    .filter(([keyword]) => !EXTENSIONS.has(keyword))
    .map(([keyword, value]): [string, unknown] => {
      if (HOLDS_DATA.has(keyword)) return [keyword, value];
      if (keyword === "$ref" && isString(value)) return [keyword, withNamesEncoded(value)];
      if (!HOLDS_NAMED_SCHEMAS.has(keyword)) return [keyword, inner(value)];
      return [keyword, Object.fromEntries(entriesOf(value).map(([key, one]) => [key, inner(one)]))];
    });
  const copy = withPatternFlags(withIdChecked(Object.fromEntries(entries)));
  return withNull(isDraft4 ? copy : withNumericBounds(copy));
}

/** The library finds a definition such as `urn:a` only under one spelling of its name. */
function withNamesEncoded(ref: string): string {
  const encoded = (_: string, container: string, name: string) =>
    container + encodeURIComponent(percentDecoded(name));
  return ref.replace(/#.*/s, (pointer) => pointer.replace(DEFINITION_IN_POINTER, encoded));
}

function withMedia({ $ref: _, ...rest }: JsonSchema): JsonSchema {
  return { ...rest, ...MEDIA_SCHEMA };
}

/** The library lets a property named `_id` past `additionalProperties`. */
function withIdChecked(node: JsonSchema): JsonSchema {
  const { properties, patternProperties, additionalProperties } = node;
  const patterns = entriesOf(patternProperties);
  const isDeclared =
    getOwn(properties, "_id") !== undefined ||
    patterns.some(([source]) => compilePattern(source)?.test("_id"));
  if (isDeclared || additionalProperties === undefined) return node;
  const declared = Object.fromEntries([...entriesOf(properties), ["_id", additionalProperties]]);
  return { ...node, properties: declared };
}

function withPatternFlags(node: JsonSchema): JsonSchema {
  const sources = [node.pattern, ...keysOf(node.patternProperties)];
  const isLegacy = sources.some((source) => compilePattern(source)?.unicode === false);
  return isLegacy ? { ...node, regexFlags: "" } : node;
}

/** OpenAPI 3.0 keeps draft 4's `exclusiveMinimum: true`, and names no draft. */
function withNumericBounds(node: JsonSchema): JsonSchema {
  const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below } = node;
  return {
    ...node,
    ...(typeof above === "boolean" && { exclusiveMinimum: above ? minimum : undefined }),
    ...(typeof below === "boolean" && { exclusiveMaximum: below ? maximum : undefined }),
  };
}

/** A node that only has a type stays where it is, since a `$ref` may point into it. */
function withNull(node: JsonSchema): JsonSchema {
  if (node.nullable !== true) return node;
  const { $defs, definitions, $id, $schema, ...rest } = node;
  if (["$ref", "allOf", "anyOf", "oneOf", "not", "const"].some((keyword) => keyword in rest)) {
    return { $defs, definitions, $id, $schema, if: { type: "null" }, else: rest };
  }
  return {
    ...node,
    ...(node.type !== undefined && { type: [...new Set([node.type, "null"].flat())] }),
    ...(Array.isArray(node.enum) && { enum: [...node.enum, null] }),
  };
}
