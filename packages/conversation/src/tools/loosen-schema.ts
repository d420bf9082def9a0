import { parsePath } from "@factgate/path";
import { getOwn, isObject, keysOfRef } from "@factgate/path/internal";
import { resolveRef } from "./local-ref.js";
import { atItem, atKey, atSingleValue, CLOSED, type SchemaPlace } from "./schema-place.js";

type Schema = Record<string, unknown>;

/** Where in a tool's arguments a handle may go. */
interface HandlePlaces {
  readonly everywhere: boolean;
  readonly paths: readonly string[];
}

/** A definition is copied for each kind of place that refers to it, so that none loosens another. */
interface Definitions {
  readonly root: Schema;
  readonly keyword: "$defs" | "definitions";
  readonly names: Map<string, string>;
  readonly copies: Map<string, unknown>;
}

const STRING_LIMITS = new Set([
  "format",
  "pattern",
  "minLength",
  "maxLength",
  "contentEncoding",
  "contentMediaType",
]);

/**
 * A tool's JSON Schema as a model has to see it to pass handles. Where one may go, a string loses
 * what limits its form, and a path that a rule names also takes a string. The schema is not changed.
 */
export function loosenSchema(root: Schema, { everywhere, paths }: HandlePlaces): Schema {
  if (!everywhere && paths.length === 0) return root;
  const keyword = isObject(root.definitions) ? "definitions" : "$defs";
  const definitions: Definitions = { root, keyword, names: new Map(), copies: new Map() };
  const parsed = paths.map((path) => parsePath(path));
  const isOpen = everywhere || parsed.some((path) => path.length === 0);
  const loosened = loosenObject(definitions, root, { isOpen, paths: parsed });
  if (definitions.copies.size === 0) return loosened;
  const originals = isObject(root[keyword]) ? root[keyword] : {};
  return { ...loosened, [keyword]: { ...originals, ...Object.fromEntries(definitions.copies) } };
}

/** Takes a schema, or a list of schemas for one place. */
function loosen(definitions: Definitions, schema: unknown, place: SchemaPlace): unknown {
  if (Array.isArray(schema)) return schema.map((branch) => loosen(definitions, branch, place));
  return isObject(schema) ? loosenObject(definitions, schema, place) : schema;
}

/** The schema of a property or an item, which a rule may name. */
function loosenMember(definitions: Definitions, schema: unknown, place: SchemaPlace): unknown {
  const loosened = loosen(definitions, schema, place);
  const isNamed = placeOf(schema, place).paths.some((path) => path.length === 0);
  if (!isNamed || !isObject(loosened) || takesAnyString(loosened)) return loosened;
  const { description, ...rest } = loosened;
  return { ...(description !== undefined && { description }), anyOf: [rest, { type: "string" }] };
}

function loosenObject(definitions: Definitions, schema: Schema, outer: SchemaPlace): Schema {
  const place = placeOf(schema, outer);
  const losesLimits = place.isOpen && mayBe("string", schema);
  const entries = Object.entries(withNamedProperties(schema, place))
    .filter(([keyword]) => !(losesLimits && STRING_LIMITS.has(keyword)))
    .map(([keyword, value]) => [keyword, loosenKeyword(definitions, keyword, value, place)]);
  const loosened: Schema = Object.fromEntries(entries);
  return place.isOpen || place.paths.length > 0 ? withoutOneOf(loosened) : loosened;
}

function placeOf(schema: unknown, place: SchemaPlace): SchemaPlace {
  return mayBe("array", schema) ? place : atSingleValue(place);
}

function loosenKeyword(
  definitions: Definitions,
  keyword: string,
  value: unknown,
  place: SchemaPlace,
): unknown {
  const member = (schema: unknown, at: SchemaPlace) => loosenMember(definitions, schema, at);
  switch (keyword) {
    case "$ref":
      return refToCopy(definitions, value, place);
    case "properties":
      return mapValues(value, (schema, key) => member(schema, atKey(place, key)));
    case "patternProperties":
      return mapValues(value, (schema) => member(schema, atKey(place)));
    case "additionalProperties":
      return member(value, atKey(place));
    case "items":
    case "prefixItems":
    case "additionalItems":
      if (!Array.isArray(value)) return member(value, atItem(place));
      return value.map((schema, index) => member(schema, atItem(place, index, value.length)));
    case "allOf":
    case "anyOf":
    case "oneOf":
    case "then":
    case "else":
      return loosen(definitions, value, place);
    // To loosen these would change what they test. Their references still need unchanged copies.
    case "if":
    case "not":
    case "propertyNames":
      return loosen(definitions, value, CLOSED);
    default:
      return value;
  }
}

function refToCopy(definitions: Definitions, ref: unknown, place: SchemaPlace): unknown {
  const { root, keyword, names, copies } = definitions;
  const target = resolveRef(root, ref);
  if (!isObject(target)) return ref;
  const id = JSON.stringify([ref, place]);
  let name = names.get(id);
  if (name === undefined) {
    name = (keysOfRef(ref)?.at(-1) ?? "root").replace(/[^\w.-]/g, "_");
    while (copies.has(name)) name += `_${copies.size}`;
    // The name is taken first, since the definition may refer to itself.
    names.set(id, name);
    copies.set(name, true);
    const { $schema, $id, $defs, definitions: _, ...own } = target;
    copies.set(name, loosenObject(definitions, own, place));
  }
  return `#/${keyword}/${name}`;
}

/** Lists each key of a map that a rule names, so that its other keys stay as they are. */
function withNamedProperties(schema: Schema, { paths }: SchemaPlace): Schema {
  const { properties, additionalProperties } = schema;
  if (!isObject(additionalProperties)) return schema;
  const keys = paths.flatMap(([step]) => (step?.kind === "key" ? [step.key] : []));
  if (keys.every((key) => getOwn(properties, key) !== undefined)) return schema;
  const named = Object.fromEntries(keys.map((key) => [key, additionalProperties]));
  return { ...schema, properties: { ...named, ...(isObject(properties) && properties) } };
}

/** Loosened branches may overlap, which `oneOf` would refuse. */
function withoutOneOf({ oneOf, ...rest }: Schema): Schema {
  if (oneOf === undefined) return rest;
  if (rest.anyOf === undefined) return { ...rest, anyOf: oneOf };
  return { ...rest, allOf: [rest.allOf ?? [], { anyOf: oneOf }].flat() };
}

function mayBe(type: "array" | "string", schema: unknown): boolean {
  const types = getOwn(schema, "type");
  return types === undefined || [types].flat().includes(type);
}

function takesAnyString(schema: Schema): boolean {
  const { anyOf } = schema;
  const isLimited = ["enum", "const", "$ref", "allOf", "not", "if"].some((key) => key in schema);
  if (isLimited || !mayBe("string", schema)) return false;
  return !Array.isArray(anyOf) || anyOf.filter(isObject).some(takesAnyString);
}

function mapValues(object: unknown, map: (value: unknown, key: string) => unknown): unknown {
  if (!isObject(object)) return object;
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}
