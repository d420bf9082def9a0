import { getOwn, isObject } from "@factgate/path/internal";
import { isString, itemsOf, type JsonSchema, keysOf } from "../json.js";
import { compilePattern } from "../pattern.js";
import { expandsTooMuch, MAX_EXPANDED_NODES } from "./alternatives.js";
import { freeName } from "./names.js";
import type { EntryKind, Field, Form, Reader } from "./shape.js";
import { type Alternative, childOf, type Subschema, valuesOf } from "./subschema.js";

export function readObject(alternative: Alternative, path: string, reader: Reader): Form {
  const required = new Set(valuesOf(alternative, "required").flatMap(itemsOf).filter(isString));
  const conditional = alternative.flatMap(conditionalParts);
  const declared = [...alternative, ...conditional].flatMap((subschema) =>
    namesIn(subschema, "properties"),
  );
  const names = new Set([...declared, ...required]);

  const certain = schemasByName(names, alternative);
  const possible = schemasByName(names, conditional);
  const fields = [...names].map((name): Field => {
    const subschemas = certain.get(name) ?? eitherOf(possible.get(name) ?? []);
    const at = subschemas[0]?.path ?? path;
    const isOptional = !required.has(name);
    // For a provider, this is decided once all fields are known.
    if (isOptional && !reader.provider) reader.notes.changed(at, "Optional becomes nullable.");
    return { ...reader.use(subschemas, at), name, path: at, isOptional };
  });

  const others = valuesOf(alternative, "additionalProperties");
  const isClosed = others.includes(false) || allowsOnly(names, alternative);
  const isOpen = !isClosed && (others.length > 0 || declared.length === 0);
  const kinds = patternKinds(alternative, path, reader);
  if (!isClosed && (isOpen || kinds.length > 0)) kinds.push(otherKind(alternative, path, reader));

  const limits = fields.length === 0 ? entryLimits(alternative) : {};
  if (fields.length > 0 && Object.keys(entryLimits(alternative)).length > 0) {
    reader.notes.lost(path, "minProperties and maxProperties are dropped.");
  }
  const [minProperties, maxProperties] = countsOfKeys(alternative);
  const isCounted = fields.length === 0 && kinds.length > 0;
  const leftOut = isCounted ? [] : [{ minProperties, maxProperties }];
  if (kinds.length === 0) {
    if (!isClosed) reader.notes.lost(path, "The object is closed, so undeclared keys are dropped.");
    return { kind: "struct", fields, leftOut };
  }
  reader.notes.changed(path, "Undeclared keys become a list of { key, value } entries.");
  const key = freeName("entries", names);
  return { kind: "struct", fields, entries: { key, kinds, limits }, leftOut };
}

/** Whether `propertyNames` leaves no key but these, as zod writes a record over an enum. */
function allowsOnly(names: ReadonlySet<string>, alternative: Alternative): boolean {
  return valuesOf(schemasIn(alternative, "propertyNames"), "enum").some((allowed) =>
    itemsOf(allowed).every((name) => isString(name) && names.has(name)),
  );
}

function namesIn({ node }: Subschema, keyword: string): string[] {
  return keysOf(getOwn(node, keyword));
}

/** The conditions are lost, but the properties that they bring still need a place. */
function conditionalParts(subschema: Subschema): Subschema[] {
  const dependent = ["dependencies", "dependentSchemas"].flatMap((keyword) =>
    namesIn(subschema, keyword).map((name) => childOf(subschema, keyword, name)),
  );
  return [childOf(subschema, "then"), childOf(subschema, "else"), ...dependent];
}

function eitherOf(subschemas: Subschema[]): Subschema[] {
  const [first, second] = subschemas;
  return first && second
    ? [{ ...first, node: { anyOf: subschemas.map(({ node }) => node) } }]
    : subschemas;
}

/** What the subschemas say of each name. Most are asked only about the names that they declare. */
function schemasByName(
  names: ReadonlySet<string>,
  subschemas: readonly Subschema[],
): Map<string, Subschema[]> {
  const covering = subschemas.filter(coversUndeclared);
  if (covering[0] && covering.length * names.size > MAX_EXPANDED_NODES) {
    throw expandsTooMuch(covering[0].path);
  }
  const found = new Map<string, Subschema[]>();
  for (const subschema of subschemas) {
    for (const name of coversUndeclared(subschema) ? names : namesIn(subschema, "properties")) {
      const known = found.get(name) ?? [];
      known.push(...schemasFor(name, subschema));
      if (known.length > 0) found.set(name, known);
    }
  }
  return found;
}

function coversUndeclared({ node }: Subschema): boolean {
  return (
    isObject(getOwn(node, "patternProperties")) || isObject(getOwn(node, "additionalProperties"))
  );
}

/** Closed parts of an `allOf` are meant to add up, so `additionalProperties: false` is passed over. */
function schemasFor(name: string, subschema: Subschema): Subschema[] {
  const matching = namesIn(subschema, "patternProperties")
    .filter((pattern) => compilePattern(pattern)?.test(name))
    .map((pattern) => childOf(subschema, "patternProperties", pattern));
  const declared = childOf(subschema, "properties", name);
  if (declared.node !== undefined) return [declared, ...matching];
  return matching.length > 0 ? matching : schemasIn([subschema], "additionalProperties");
}

function schemasIn(alternative: Alternative, keyword: string): Subschema[] {
  return alternative
    .map((subschema) => childOf(subschema, keyword))
    .filter(({ node }) => isObject(node));
}

function keySubschemas(ofNames: Subschema[], path: string, pattern?: string): Subschema[] {
  const text: Subschema = { node: { type: "string", pattern }, path, depth: 0 };
  return [text, ...ofNames];
}

function patternKinds(alternative: Alternative, path: string, reader: Reader): EntryKind[] {
  const ofNames = schemasIn(alternative, "propertyNames");
  return alternative.flatMap((subschema) =>
    namesIn(subschema, "patternProperties").map((pattern) => ({
      pattern: compilePattern(pattern),
      key: reader.use(keySubschemas(ofNames, path, pattern), path),
      value: reader.use([childOf(subschema, "patternProperties", pattern)], path),
    })),
  );
}

function otherKind(alternative: Alternative, path: string, reader: Reader): EntryKind {
  return {
    key: reader.use(keySubschemas(schemasIn(alternative, "propertyNames"), path), path),
    value: reader.use(schemasIn(alternative, "additionalProperties"), path),
  };
}

function countsOfKeys(alternative: Alternative): unknown[] {
  return ["minProperties", "maxProperties"].map((keyword) =>
    valuesOf(alternative, keyword).find((value) => Number.isInteger(value) && Number(value) >= 0),
  );
}

function entryLimits(alternative: Alternative): JsonSchema {
  const [least, most] = countsOfKeys(alternative);
  return {
    ...(least !== undefined && { minItems: least }),
    ...(most !== undefined && { maxItems: most }),
  };
}
