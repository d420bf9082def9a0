import { isObject } from "@factgate/path/internal";
import { isString, itemsOf, type JsonSchema, keysOf } from "../json.js";
import { deciderOf, KEYWORDS, TYPES } from "../keywords.js";
import { typeMeantBy } from "../spelling.js";
import { adviceFor } from "./advice.js";
import { MAX_ENUM_VALUES } from "./limits.js";
import type { Node } from "./nodes.js";

export interface Fault {
  readonly message: string;
  /** The keys that lead from the node to what is wrong, if that is one part of it. */
  readonly keys?: readonly string[];
}

/** Gives the faults of one node. */
export type NodeRule = (node: Node<JsonSchema>) => Fault[];

const quote = JSON.stringify;
export const when = (isFault: boolean, message: string, ...keys: string[]): Fault[] =>
  isFault ? [{ message, keys }] : [];
const hasType = ({ type }: JsonSchema, name: string) =>
  type === name || itemsOf(type).includes(name);

/** A rule that does not apply beside `$ref` or `anyOf`. */
export const unlessDecided =
  (rule: NodeRule): NodeRule =>
  (node) =>
    deciderOf(node.value) ? [] : rule(node);

export function missingType({ value, depth }: Node<JsonSchema>): Fault[] {
  return when(depth > 0 && value.type === undefined, "There is no type. Add type, $ref or anyOf.");
}

export function unsupportedType({ value: { type } }: Node<JsonSchema>): Fault[] {
  const types: unknown[] = Array.isArray(type) ? type : [type];
  const isKnown = types.length > 0 && types.every((one) => isString(one) && TYPES.includes(one));
  const meant = types.map(typeMeantBy).find(isString);
  const message = meant
    ? `The type is misspelt. Write "${meant}".`
    : `Give type one or more of ${TYPES.join(", ")}.`;
  return when(type !== undefined && !isKnown, message, "type");
}

function unsupportedKeyword({ value: schema }: Node<JsonSchema>): Fault[] {
  const decider = deciderOf(schema);
  return Object.entries(schema).flatMap(([keyword, value]) => {
    if (value === undefined) return [];
    const expected = KEYWORDS.get(keyword);
    if (!expected) {
      const message = `${quote(keyword)} is not in the subset. ${adviceFor(keyword, schema)}`;
      return [{ message, keys: [keyword] }];
    }
    const counts = decider === undefined || decider === keyword;
    return when(
      counts && !expected.holds(value),
      `${keyword} must be ${expected.wanted}.`,
      keyword,
    );
  });
}

export function additionalPropertiesFalse({ value }: Node<JsonSchema>): Fault[] {
  return when(
    hasType(value, "object") && value.additionalProperties !== false,
    'An object must be closed. Write "additionalProperties": false.',
    ...(value.additionalProperties === undefined ? [] : ["additionalProperties"]),
  );
}

export function optionalNamesOf(schema: JsonSchema): string[] {
  const required = new Set(itemsOf(schema.required));
  return keysOf(schema.properties).filter((name) => !required.has(name));
}

export function requiredCompleteness(node: Node<JsonSchema>): Fault[] {
  if (!hasType(node.value, "object")) return [];
  const optional = optionalNamesOf(node.value).map((name) => ({
    message: `Add ${quote(name)} to required. If it is optional, allow null.`,
    keys: ["properties", name],
  }));
  return [...optional, ...undeclaredRequired(node)];
}

export function undeclaredRequired({ value }: Node<JsonSchema>): Fault[] {
  if (!hasType(value, "object")) return [];
  const declared = new Set(keysOf(value.properties));
  return [...new Set(itemsOf(value.required).filter(isString))]
    .filter((name) => !declared.has(name))
    .map((name) => ({
      message: `Declare ${quote(name)} in properties, or take it out of required.`,
      keys: ["required"],
    }));
}

export function missingItems({ value }: Node<JsonSchema>): Fault[] {
  return when(
    hasType(value, "array") && value.items === undefined,
    "An array needs items. Add the schema of one item.",
  );
}

export function invalidDefs({ value, depth }: Node<JsonSchema>): Fault[] {
  const counts = value.$defs !== undefined && (depth === 0 || !deciderOf(value));
  return when(
    counts && !isObject(value.$defs),
    "$defs must be an object that maps names to schemas.",
    "$defs",
  );
}

function maxEnumValues({ value }: Node<JsonSchema>): Fault[] {
  return when(
    itemsOf(value.enum).length > MAX_ENUM_VALUES,
    `enum has over ${MAX_ENUM_VALUES} values. Shorten it, or use pattern.`,
    "enum",
  );
}

/** The rules that look at one node at a time. */
export const NODE_RULES = Object.entries<NodeRule>({
  missing_type: unlessDecided(missingType),
  unsupported_type: unlessDecided(unsupportedType),
  unsupported_keyword: unsupportedKeyword,
  additional_properties_false: unlessDecided(additionalPropertiesFalse),
  required_completeness: unlessDecided(requiredCompleteness),
  missing_items: unlessDecided(missingItems),
  invalid_defs: invalidDefs,
  max_enum_values: unlessDecided(maxEnumValues),
});
