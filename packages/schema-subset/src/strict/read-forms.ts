import { getOwn } from "@factgate/path/internal";
import { isDeeperThan, type JsonSchema, typeOf } from "../json.js";
import { INEXPRESSIBLE, withCompanions } from "../keywords.js";
import { MEDIA_REF } from "../media.js";
import { allowedValues, declaredTypes } from "./allowed.js";
import { noteRoundedIntegers } from "./notes.js";
import { readArray } from "./read-array.js";
import { readObject } from "./read-object.js";
import { readScalar } from "./read-scalar.js";
import type { Form, Reader } from "./shape.js";
import { type Alternative, valuesOf } from "./subschema.js";

/** Keywords that give away the type of a schema that names none. */
const TYPE_HINTS = Object.entries({
  object: ["properties", "required", "additionalProperties", "patternProperties", "propertyNames"],
  array: ["items", "prefixItems", "minItems", "maxItems"],
  string: ["pattern", "format", "minLength", "maxLength"],
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
});

const MAX_QUOTED_DEPTH = 32;

/** The forms that a value of one alternative can take. */
export function readForms(alternative: Alternative, fallbackPath: string, reader: Reader): Form[] {
  const dropped = alternative.flatMap(({ node, path }) => {
    noteRoundedIntegers(node, path, reader.notes);
    const keywords = INEXPRESSIBLE.filter((one) => getOwn(node, one));
    for (const keyword of keywords) reader.notes.lost(path, `${keyword} is dropped.`);
    return keywords.length > 0 ? [constraintsIn(node, keywords)] : [];
  });
  return readKeptForms(alternative, alternative[0]?.path ?? fallbackPath, reader).map((form) => {
    const isNull = form.kind === "scalar" && form.schema.type === "null";
    return isNull ? form : { ...form, leftOut: dropped.concat(form.leftOut ?? []) };
  });
}

function constraintsIn(node: unknown, keywords: readonly string[]): JsonSchema {
  const all = keywords.flatMap(withCompanions);
  return Object.fromEntries(all.map((keyword) => [keyword, quotable(getOwn(node, keyword))]));
}

function quotable(value: unknown): unknown {
  return isDeeperThan(value, MAX_QUOTED_DEPTH) ? "…" : value;
}

function readKeptForms(alternative: Alternative, path: string, reader: Reader): Form[] {
  if (valuesOf(alternative, "$ref").includes(MEDIA_REF)) return [{ kind: "media" }];

  const values = allowedValues(alternative);
  const types = declaredTypes(alternative) ?? impliedTypes(alternative, values, path, reader);
  if (types === undefined) return [{ kind: "anything" }];
  if (values?.some((value) => !types.some((type) => hasType(value, type)))) {
    reader.notes.changed(path, "Listed values of another type are dropped.");
  }
  return types.flatMap((type): Form[] => {
    const fitting = values?.filter((value) => hasType(value, type));
    if (fitting?.length === 0) return [];
    if (type !== "object" && type !== "array") {
      return readScalar(type, fitting, alternative, path, reader.notes);
    }
    if (fitting) reader.notes.lost(path, "An enum or const of objects or arrays is dropped.");
    const form: Form = (type === "object" ? readObject : readArray)(alternative, path, reader);
    return [fitting ? { ...form, leftOut: [{ enum: quotable(fitting) }] } : form];
  });
}

function hasType(value: unknown, type: string): boolean {
  return type === "integer" ? Number.isInteger(value) : typeOf(value) === type;
}

function impliedTypes(
  alternative: Alternative,
  values: unknown[] | undefined,
  path: string,
  { notes }: Reader,
): string[] | undefined {
  if (values) {
    notes.changed(path, "The missing type is taken from the listed values.");
    return [...new Set(values.map(typeOf))];
  }
  const hinted = TYPE_HINTS.filter(([, keywords]) =>
    keywords.some((keyword) => valuesOf(alternative, keyword).length > 0),
  ).map(([type]) => type);
  if (hinted.length === 0) return undefined;
  notes.lost(path, `The missing type is taken to be ${hinted.join(" or ")}.`);
  return hinted;
}
