import { isString, itemsOf, typeOf } from "../json.js";
import { TYPES } from "../keywords.js";
import { type Alternative, valuesOf } from "./subschema.js";

/** What every `enum` and `const` allows. Objects and arrays only tell their type. */
export function allowedValues(alternative: Alternative): unknown[] | undefined {
  const [first, ...others] = [
    ...valuesOf(alternative, "enum").filter(Array.isArray).map(itemsOf),
    ...valuesOf(alternative, "const").map((value) => [value]),
  ].map((values) => new Set(values));
  const isInAll = (value: unknown) =>
    ["object", "array"].includes(typeOf(value)) || others.every((values) => values.has(value));
  return first && [...first].filter(isInAll);
}

/** The types that every `type` allows. */
export function declaredTypes(alternative: Alternative): string[] | undefined {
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
