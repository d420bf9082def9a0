import { isObject } from "@factgate/path/internal";
import { isString, type JsonSchema } from "./json.js";
import { ANNOTATIONS, CONSTRAINTS, TYPES } from "./keywords.js";
import { keywordMeantBy, typeMeantBy } from "./spelling.js";
import { isStandardSchema } from "./standard/standard-schema.js";

const KNOWN = new Set([
  ...CONSTRAINTS,
  ...ANNOTATIONS,
  ...["definitions", "example", "readOnly", "writeOnly", "deprecated"],
  ...["contentEncoding", "contentMediaType"],
]);
const TELLING = ["$ref", "anyOf", "oneOf", "allOf", "enum", "const", "additionalProperties"];

/** Whether a value has something that only a schema has. */
export function isSurelySchema(value: unknown): boolean {
  if (isStandardSchema(value)) return true;
  if (!isObject(value)) return false;
  if (hasTellingKeyword(value)) return true;
  // Data has `properties` and `items` too, but with no schemas in them.
  const members = [value.properties, value.patternProperties].filter(isObject);
  const items = [value.items, value.prefixItems].flat().filter(isObject);
  return [...members.flatMap(Object.values), ...items].some(looksLikePart);
}

/** Whether a value has nothing that a schema would not have, as with `{}` or a mere description. */
export function mayBeSchema(value: unknown): boolean {
  if (!isObject(value)) return typeof value === "boolean";
  if (value.type !== undefined && value.type !== "any" && !namesType(value)) return false;
  const items = [value.items ?? []].flat();
  return hasOnlyKeywords(value) && items.every((item) => item === true || looksLikePart(item));
}

function looksLikePart(value: unknown): boolean {
  return isObject(value) && (hasTellingKeyword(value) || hasOnlyKeywords(value));
}

function hasTellingKeyword(value: JsonSchema): boolean {
  const hasType = [value.type].flat().some((type) => isString(type) && TYPES.includes(type));
  const hasDraft = isString(value.$schema) && value.$schema.includes("json-schema.org");
  return hasType || hasDraft || TELLING.some((keyword) => keyword in value);
}

function namesType({ type }: JsonSchema): boolean {
  return [type].flat().some(typeMeantBy);
}

function hasOnlyKeywords(value: JsonSchema): boolean {
  return Object.keys(value).every(
    (key) => KNOWN.has(key) || /^(?:\$|x-)/.test(key) || keywordMeantBy(key, value),
  );
}
