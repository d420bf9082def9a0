import { isString, itemsOf, own, typeOf } from "../json.js";
import { TYPES } from "../keywords.js";
import { MEDIA_REF } from "../media.js";
import type { Alternative } from "./alternatives.js";
import { readArray } from "./read-array.js";
import { readObject } from "./read-object.js";
import { readScalar } from "./read-scalar.js";
import type { Form, Reader } from "./shape.js";
import { valuesOf } from "./subschema.js";

/** Keywords that give away the type of a schema that names none. */
const TYPE_HINTS = Object.entries({
  object: ["properties", "required", "additionalProperties", "patternProperties", "propertyNames"],
  array: ["items", "prefixItems", "minItems", "maxItems"],
  string: ["pattern", "format", "minLength", "maxLength"],
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
});

const INEXPRESSIBLE = [
  ...["not", "if", "dependencies", "dependentRequired", "dependentSchemas", "uniqueItems"],
  ...["contains", "unevaluatedProperties", "unevaluatedItems", "$dynamicRef", "$recursiveRef"],
];

/** The forms that a value of one alternative can take. */
export function readForms(alternative: Alternative, fallbackPath: string, reader: Reader): Form[] {
  const path = alternative[0]?.path ?? fallbackPath;
  for (const { node, path: at } of alternative) {
    for (const keyword of INEXPRESSIBLE.filter((one) => own(node, one))) {
      reader.notes.lost(at, `${keyword} is dropped.`);
    }
  }
  if (valuesOf(alternative, "$ref").includes(MEDIA_REF)) return [{ kind: "media" }];

  const values = allowedValues(alternative);
  const types = declaredTypes(alternative) ?? impliedTypes(alternative, values, path, reader);
  if (types === undefined) return [{ kind: "anything" }];
  return types.flatMap((type): Form[] => {
    const fitting = values?.filter((value) => hasType(value, type));
    if (fitting?.length === 0) return [];
    if (type !== "object" && type !== "array") {
      return readScalar(type, fitting, alternative, path, reader.notes);
    }
    if (fitting) reader.notes.lost(path, "An enum or const of objects or arrays is dropped.");
    return [(type === "object" ? readObject : readArray)(alternative, path, reader)];
  });
}

function hasType(value: unknown, type: string): boolean {
  return type === "integer" ? Number.isInteger(value) : typeOf(value) === type;
}

/** What every `enum` and `const` allows. Objects and arrays only tell their type. */
function allowedValues(alternative: Alternative): unknown[] | undefined {
  const [first, ...others] = [
    ...valuesOf(alternative, "enum").filter(Array.isArray).map(itemsOf),
    ...valuesOf(alternative, "const").map((value) => [value]),
  ].map((values) => new Set(values));
  const isInAll = (value: unknown) =>
    ["object", "array"].includes(typeOf(value)) || others.every((values) => values.has(value));
  return first && [...first].filter(isInAll);
}

function declaredTypes(alternative: Alternative): string[] | undefined {
  const lists = valuesOf(alternative, "type")
    .map((type) =>
      [type]
        .flat()
        .filter(isString)
        .filter((name) => TYPES.includes(name)),
    )
    .filter((list) => list.length > 0);
  if (lists.length === 0) return undefined;
  const types = TYPES.filter((type) =>
    lists.every((list) => list.includes(type) || (type === "integer" && list.includes("number"))),
  );
  return types.includes("number") ? types.filter((type) => type !== "integer") : types;
}

function impliedTypes(
  alternative: Alternative,
  values: unknown[] | undefined,
  path: string,
  { notes }: Reader,
): string[] | undefined {
  if (values) return [...new Set(values.map(typeOf))];
  const hinted = TYPE_HINTS.filter(([, keywords]) =>
    keywords.some((keyword) => valuesOf(alternative, keyword).length > 0),
  ).map(([type]) => type);
  if (hinted.length === 0) return undefined;
  notes.lost(path, `The missing type is taken to be ${hinted.join(" or ")}.`);
  return hinted;
}
