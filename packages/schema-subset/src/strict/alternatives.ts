import { isObject, own } from "../json.js";
import { MEDIA_REF } from "../media.js";
import { SchemaError } from "../violation.js";
import type { Notes } from "./notes.js";
import { listedIn, MAX_NESTING, type Subschema } from "./subschema.js";

/** Schemas that all hold of one value, and whose `$ref`, `allOf`, `anyOf` and `oneOf` are dealt with. */
export type Alternative = readonly Subschema[];

export interface Expansion {
  readonly resolve: (subschema: Subschema) => Subschema;
  readonly notes: Notes;
  /** Up to draft 7, the keywords beside a `$ref` mean nothing. */
  readonly ignoresRefSiblings: boolean;
  /** How many more nodes may be looked at, since references can multiply a small schema. */
  budget: number;
}

/** Unions that must hold together multiply. Past this, the later one is given up. */
const MAX_PRODUCT = 64;

/** The ways in which a value can satisfy all of `subschemas`. */
export function alternativesOf(
  subschemas: readonly Subschema[],
  expansion: Expansion,
  enclosing: readonly unknown[] = [],
): Alternative[] {
  return subschemas.reduce<Alternative[]>(
    (soFar, subschema) =>
      product(soFar, expand(subschema, expansion, enclosing), subschema, expansion),
    [[]],
  );
}

function expand(
  subschema: Subschema,
  expansion: Expansion,
  outer: readonly unknown[],
): Alternative[] {
  const { node, path } = subschema;
  if (outer.includes(node)) {
    throw new SchemaError(
      "unsupported_ref",
      path,
      "$ref leads back to itself with nothing between.",
    );
  }
  if (expansion.budget-- < 0 || outer.length > MAX_NESTING) {
    throw new SchemaError("too_large", path, "The schema expands to too much. Split it.");
  }
  if (!isObject(node)) return node === false ? [] : [[]];

  const enclosing = [...outer, node];
  const all = (subschemas: Subschema[]) => alternativesOf(subschemas, expansion, enclosing);
  const isReference = typeof node.$ref === "string" && node.$ref !== MEDIA_REF;
  const targets = isReference ? [expansion.resolve(subschema)] : [];
  if (isReference && expansion.ignoresRefSiblings) return all(targets);

  if (node.allOf) expansion.notes.changed(path, "allOf is merged.");
  if (node.oneOf) expansion.notes.lost(path, "oneOf becomes anyOf, so two branches may both fit.");
  let alternatives = all([...targets, ...listedIn(subschema, "allOf")]).map((rest) => [
    subschema,
    ...rest,
  ]);
  for (const keyword of ["anyOf", "oneOf"]) {
    const branches = listedIn(subschema, keyword);
    if (branches.length === 0) continue;
    alternatives = product(
      alternatives,
      branches.flatMap((one) => all([one])),
      subschema,
      expansion,
    );
  }
  return alternatives.concat(nullAlternative(subschema, expansion));
}

const NULL = { type: "null" };

function nullAlternative(subschema: Subschema, { notes }: Expansion): Subschema[][] {
  if (own(subschema.node, "nullable") !== true) return [];
  notes.changed(subschema.path, "nullable becomes the type null.");
  return [[{ ...subschema, node: NULL }]];
}

function product(
  firsts: Alternative[],
  seconds: Alternative[],
  { path }: Subschema,
  { notes }: Expansion,
): Subschema[][] {
  if (firsts.length > 1 && seconds.length > 1 && firsts.length * seconds.length > MAX_PRODUCT) {
    notes.lost(path, "A union is dropped, as it has too many combinations with another.");
    return firsts.map((first) => [...first]);
  }
  return firsts.flatMap((first) => seconds.map((second) => [...new Set([...first, ...second])]));
}
