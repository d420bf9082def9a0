import { isObject, own } from "../json.js";
import { MEDIA_REF } from "../media.js";
import { SchemaError } from "../violation.js";
import type { Notes } from "./notes.js";
import { listedIn, MAX_NESTING, type Source } from "./source.js";

/** Schemas that all hold of one value, and whose `$ref`, `allOf`, `anyOf` and `oneOf` are dealt with. */
export type Alternative = readonly Source[];

export interface Expansion {
  readonly resolve: (source: Source) => Source;
  readonly notes: Notes;
  /** Up to draft 7, the keywords beside a `$ref` mean nothing. */
  readonly ignoresRefSiblings: boolean;
  /** How many more nodes may be looked at, since references can multiply a small schema. */
  budget: number;
}

/** Unions that must hold together multiply. Past this, the later one is given up. */
const MAX_PRODUCT = 64;

/** The ways in which a value can satisfy all of `sources`. */
export function alternativesOf(
  sources: readonly Source[],
  expansion: Expansion,
  enclosing: readonly unknown[] = [],
): Alternative[] {
  return sources.reduce<Alternative[]>(
    (soFar, source) => product(soFar, expand(source, expansion, enclosing), source, expansion),
    [[]],
  );
}

function expand(source: Source, expansion: Expansion, outer: readonly unknown[]): Alternative[] {
  const { node, path } = source;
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
  const all = (sources: Source[]) => alternativesOf(sources, expansion, enclosing);
  const isReference = typeof node.$ref === "string" && node.$ref !== MEDIA_REF;
  const targets = isReference ? [expansion.resolve(source)] : [];
  if (isReference && expansion.ignoresRefSiblings) return all(targets);

  if (node.allOf) expansion.notes.changed(path, "allOf is merged.");
  if (node.oneOf) expansion.notes.lost(path, "oneOf becomes anyOf, so two branches may both fit.");
  let alternatives = all([...targets, ...listedIn(source, "allOf")]).map((rest) => [
    source,
    ...rest,
  ]);
  for (const keyword of ["anyOf", "oneOf"]) {
    const branches = listedIn(source, keyword);
    if (branches.length === 0) continue;
    alternatives = product(
      alternatives,
      branches.flatMap((one) => all([one])),
      source,
      expansion,
    );
  }
  return alternatives.concat(nullAlternative(source, expansion));
}

const NULL = { type: "null" };

function nullAlternative(source: Source, { notes }: Expansion): Source[][] {
  if (own(source.node, "nullable") !== true) return [];
  notes.changed(source.path, "nullable becomes the type null.");
  return [[{ ...source, node: NULL }]];
}

function product(
  firsts: Alternative[],
  seconds: Alternative[],
  { path }: Source,
  { notes }: Expansion,
): Source[][] {
  if (firsts.length > 1 && seconds.length > 1 && firsts.length * seconds.length > MAX_PRODUCT) {
    notes.lost(path, "A union is dropped, as it has too many combinations with another.");
    return firsts.map((first) => [...first]);
  }
  return firsts.flatMap((first) => seconds.map((second) => [...new Set([...first, ...second])]));
}
