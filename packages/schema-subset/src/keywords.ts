import { isObject } from "@factgate/path/internal";
import { isDeeperThan, isString, type JsonSchema } from "./json.js";
import { compilePattern } from "./pattern.js";

export const TYPES = ["string", "number", "integer", "boolean", "object", "array", "null"];

interface Expectation {
  readonly holds: (value: unknown) => boolean;
  readonly wanted: string;
}

const anything: Expectation = { holds: () => true, wanted: "anything" };
const text: Expectation = { holds: isString, wanted: "a string" };
const number: Expectation = { holds: Number.isFinite, wanted: "a number" };
const count: Expectation = {
  holds: (value) => Number.isInteger(value) && Number(value) >= 0,
  wanted: "a whole number, 0 or more",
};
const filledList: Expectation = {
  holds: (value) => Array.isArray(value) && value.length > 0,
  wanted: "a list with at least one item",
};

/** No output may be deeper, and comparing with a far deeper literal would overflow the stack. */
const MAX_LITERAL_DEPTH = 128;

/** The subset's keywords and their usable values. Those that take `anything` have rules of their own. */
export const KEYWORDS: ReadonlyMap<string, Expectation> = new Map(
  Object.entries({
    type: anything,
    properties: { holds: isObject, wanted: "an object that maps names to schemas" },
    required: {
      holds: (value: unknown) => Array.isArray(value) && value.every(isString),
      wanted: "a list of names",
    },
    additionalProperties: anything,
    items: anything,
    $defs: anything,
    $ref: anything,
    anyOf: filledList,
    enum: {
      holds: (value: unknown) => filledList.holds(value) && !isDeeperThan(value, MAX_LITERAL_DEPTH),
      wanted: `${filledList.wanted}, at most ${MAX_LITERAL_DEPTH} levels deep`,
    },
    const: {
      holds: (value: unknown) => !isDeeperThan(value, MAX_LITERAL_DEPTH),
      wanted: `at most ${MAX_LITERAL_DEPTH} levels deep`,
    },
    format: text,
    pattern: {
      holds: (value: unknown) => compilePattern(value) !== undefined,
      wanted: "a regular expression that JavaScript accepts",
    },
    minLength: count,
    maxLength: count,
    minimum: number,
    maximum: number,
    exclusiveMinimum: number,
    exclusiveMaximum: number,
    multipleOf: {
      holds: (value: unknown) => Number.isFinite(value) && Number(value) > 0,
      wanted: "a number above 0",
    },
    minItems: count,
    maxItems: count,
    title: text,
    description: text,
    default: anything,
    examples: { holds: Array.isArray, wanted: "a list" },
    $schema: text,
    $id: text,
  }),
);

/** The keywords of every draft that constrain one type of value. */
export const CONSTRAINTS_BY_TYPE = {
  object: [
    ...["properties", "required", "additionalProperties", "patternProperties", "propertyNames"],
    ...["minProperties", "maxProperties"],
  ],
  array: ["items", "prefixItems", "additionalItems", "minItems", "maxItems"],
  string: ["pattern", "format", "minLength", "maxLength"],
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
};

/** Constraints that no rewrite can keep. */
export const INEXPRESSIBLE = [
  ...["not", "if", "dependencies", "dependentRequired", "dependentSchemas", "uniqueItems"],
  ...["contains", "unevaluatedProperties", "unevaluatedItems", "$dynamicRef", "$recursiveRef"],
];

/** The keywords of every draft, and of OpenAPI, that decide which values fit. */
export const CONSTRAINTS = [
  ...["type", "enum", "const", "nullable", "$ref", "anyOf", "oneOf", "allOf"],
  ...Object.values(CONSTRAINTS_BY_TYPE).flat(),
  ...INEXPRESSIBLE,
  ...["then", "else", "minContains", "maxContains"],
];

/** The keywords that describe a value to a model. */
export const ANNOTATIONS = ["title", "description", "default", "examples"];

const COMPANIONS = new Map([
  ["if", ["then", "else"]],
  ["contains", ["minContains", "maxContains"]],
]);

/** A keyword, and those that mean something only beside it. */
export function withCompanions(keyword: string): string[] {
  return [keyword, ...(COMPANIONS.get(keyword) ?? [])];
}

/** Whether a keyword is in the subset, and has a value that it can take. */
export function isUsable(keyword: string, value: unknown): boolean {
  return value !== undefined && KEYWORDS.get(keyword)?.holds(value) === true;
}

/** The keyword that alone decides a node, so that those beside it mean nothing. */
export function deciderOf(node: JsonSchema): "$ref" | "anyOf" | undefined {
  if (node.$ref !== undefined) return "$ref";
  return node.anyOf === undefined ? undefined : "anyOf";
}
