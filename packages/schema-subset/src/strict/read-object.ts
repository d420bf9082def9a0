import { entriesOf, isObject, isString, itemsOf, type JsonSchema, own } from "../json.js";
import { compilePattern } from "../pattern.js";
import type { Alternative } from "./alternatives.js";
import { type EntryKind, type Field, freeName, type Reader, type Struct } from "./shape.js";
import { childOf, type Source, valuesOf } from "./source.js";

export function readObject(alternative: Alternative, path: string, reader: Reader): Struct {
  const required = new Set(valuesOf(alternative, "required").flatMap(itemsOf).filter(isString));
  const conditional = alternative.flatMap(conditionalParts);
  const declared = [...alternative, ...conditional].flatMap((source) =>
    namesIn(source, "properties"),
  );
  const names = new Set([...declared, ...required]);

  const fields = [...names].map((name): Field => {
    const own = alternative.flatMap((source) => schemasFor(name, source));
    const sources =
      own.length > 0 ? own : eitherOf(conditional.flatMap((one) => schemasFor(name, one)));
    const at = sources[0]?.path ?? path;
    if (!required.has(name)) reader.notes.changed(at, "Optional becomes nullable.");
    return { ...reader.use(sources, at), name, isOptional: !required.has(name) };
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
  if (kinds.length === 0) {
    if (!isClosed) reader.notes.lost(path, "The object is closed, so undeclared keys are dropped.");
    return { kind: "struct", fields };
  }
  reader.notes.changed(path, "Undeclared keys become a list of { key, value } entries.");
  const key = freeName("entries", (name) => names.has(name));
  return { kind: "struct", fields, entries: { key, kinds, limits } };
}

/** Whether `propertyNames` leaves no key but these, as zod writes a record over an enum. */
function allowsOnly(names: ReadonlySet<string>, alternative: Alternative): boolean {
  return valuesOf(schemasIn(alternative, "propertyNames"), "enum").some((allowed) =>
    itemsOf(allowed).every((name) => isString(name) && names.has(name)),
  );
}

function namesIn({ node }: Source, keyword: string): string[] {
  return entriesOf(own(node, keyword)).map(([name]) => name);
}

/** The conditions are lost, but the properties that they bring still need a place. */
function conditionalParts(source: Source): Source[] {
  const dependent = ["dependencies", "dependentSchemas"].flatMap((keyword) =>
    namesIn(source, keyword).map((name) => childOf(source, keyword, name)),
  );
  return [childOf(source, "then"), childOf(source, "else"), ...dependent];
}

function eitherOf(sources: Source[]): Source[] {
  const [first, second] = sources;
  return first && second
    ? [{ ...first, node: { anyOf: sources.map(({ node }) => node) } }]
    : sources;
}

/** Closed parts of an `allOf` are meant to add up, so `additionalProperties: false` is passed over. */
function schemasFor(name: string, source: Source): Source[] {
  const matching = namesIn(source, "patternProperties")
    .filter((pattern) => compilePattern(pattern)?.test(name))
    .map((pattern) => childOf(source, "patternProperties", pattern));
  const declared = childOf(source, "properties", name);
  if (declared.node !== undefined) return [declared, ...matching];
  return matching.length > 0 ? matching : schemasIn([source], "additionalProperties");
}

function schemasIn(alternative: Alternative, keyword: string): Source[] {
  return alternative.map((source) => childOf(source, keyword)).filter(({ node }) => isObject(node));
}

function keySources(alternative: Alternative, path: string, pattern?: string): Source[] {
  const text: Source = { node: { type: "string", pattern }, path, depth: 0 };
  return [text, ...schemasIn(alternative, "propertyNames")];
}

function patternKinds(alternative: Alternative, path: string, reader: Reader): EntryKind[] {
  return alternative.flatMap((source) =>
    namesIn(source, "patternProperties").map((pattern) => ({
      pattern: compilePattern(pattern),
      key: reader.use(keySources(alternative, path, pattern), path),
      value: reader.use([childOf(source, "patternProperties", pattern)], path),
    })),
  );
}

function otherKind(alternative: Alternative, path: string, reader: Reader): EntryKind {
  return {
    key: reader.use(keySources(alternative, path), path),
    value: reader.use(schemasIn(alternative, "additionalProperties"), path),
  };
}

function entryLimits(alternative: Alternative): JsonSchema {
  const [least, most] = ["minProperties", "maxProperties"].map((keyword) =>
    valuesOf(alternative, keyword).find((value) => Number.isInteger(value) && Number(value) >= 0),
  );
  return {
    ...(least !== undefined && { minItems: least }),
    ...(most !== undefined && { maxItems: most }),
  };
}
