import { getOwn, isObject } from "@factgate/path/internal";
import { itemsOf, type JsonSchema } from "../json.js";
import { MEDIA_REF } from "../media.js";
import { SchemaError } from "../violation.js";
import { areExclusive } from "./exclusive-branches.js";
import type { Notes } from "./notes.js";
import { reviewKeywords, reviewReference } from "./review-keywords.js";
import {
  type Alternative,
  listedIn,
  MAX_NESTING,
  type Resolve,
  type Subschema,
} from "./subschema.js";

export interface Expansion {
  readonly resolve: Resolve;
  readonly notes: Notes;
  /** Up to draft 7, the keywords beside a `$ref` mean nothing. */
  readonly ignoresRefSiblings: boolean;
  /** Whether the media shape is read like a definition, for a provider that does not know it. */
  readonly writesMediaOut: boolean;
  /** The nodes whose keywords have been reviewed. */
  readonly reviewed: Set<JsonSchema>;
  /** How many more nodes may be looked at, since references can multiply a small schema. */
  budget: number;
}

export const MAX_EXPANDED_NODES = 100_000;

export function expandsTooMuch(path: string): SchemaError {
  return new SchemaError("too_large", path, "The schema expands to too much. Split it.");
}

/** Unions that must hold together multiply. Past this, the later one is given up. */
const MAX_PRODUCT = 64;

/** The ways in which a value can satisfy all of `subschemas`. */
export function alternativesOf(
  subschemas: readonly Subschema[],
  expansion: Expansion,
  enclosing: readonly unknown[] = [],
): Alternative[] {
  return subschemas.reduce<Subschema[][]>(
    (soFar, subschema) =>
      product(soFar, expand(subschema, expansion, enclosing), subschema, expansion),
    [[]],
  );
}

/** Whether a node has a `$ref` that is to be followed. */
export function followsRef({ $ref }: JsonSchema, { writesMediaOut }: Expansion): boolean {
  return typeof $ref === "string" && ($ref !== MEDIA_REF || writesMediaOut);
}

/** Reviews a node's keywords, once however many references lead to it. */
export function review({ node, path }: Subschema, expansion: Expansion): void {
  const { reviewed, notes } = expansion;
  if (!isObject(node) || reviewed.has(node)) return;
  reviewed.add(node);
  if (isOnlyReference(node, expansion)) reviewReference(node, path, notes);
  else reviewKeywords(node, path, notes);
  if (node.$ref === MEDIA_REF && expansion.writesMediaOut) {
    notes.changed(path, "The media shape is written out.");
  }
}

/** Whether a node has a `$ref` to follow, beside which no constraint counts. */
export function isOnlyReference(node: JsonSchema, expansion: Expansion): boolean {
  return followsRef(node, expansion) && (expansion.ignoresRefSiblings || node.$ref === MEDIA_REF);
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
  if (expansion.budget-- < 0 || outer.length > MAX_NESTING) throw expandsTooMuch(path);
  if (!isObject(node)) return node === false ? [] : [[]];
  review(subschema, expansion);

  const enclosing = [...outer, node];
  const all = (subschemas: Subschema[]) => alternativesOf(subschemas, expansion, enclosing);
  const targets = followsRef(node, expansion) ? [expansion.resolve(subschema)] : [];
  if (isOnlyReference(node, expansion)) {
    return all(targets).map((rest) => [...wordsBeside(subschema, expansion), ...rest]);
  }

  if (node.allOf) expansion.notes.changed(path, "allOf is merged.");

  let alternatives = all([...targets, ...listedIn(subschema, "allOf")]).map((rest) => [
    subschema,
    ...rest,
  ]);
  for (const keyword of ["anyOf", "oneOf"].filter((one) => itemsOf(node[one]).length > 0)) {
    const choices = listedIn(subschema, keyword).flatMap((one) => all([one]));
    if (keyword === "oneOf") noteOneOf(subschema, choices, expansion);
    alternatives = product(alternatives, choices, subschema, expansion);
  }
  return alternatives.concat(nullAlternative(subschema, expansion));
}

/** A description beside a reference may be all that tells a model the final cut from a scene. */
function wordsBeside(reference: Subschema, { writesMediaOut }: Expansion): Subschema[] {
  const description = getOwn(reference.node, "description");
  return writesMediaOut && description !== undefined
    ? [{ ...reference, node: { description } }]
    : [];
}

function noteOneOf(union: Subschema, choices: Alternative[], { notes, resolve }: Expansion): void {
  const whole = choices.map((choice) => [union, ...choice]);
  if (areExclusive(whole, resolve)) notes.changed(union.path, "oneOf becomes anyOf.");
  else notes.lost(union.path, "oneOf becomes anyOf, so two branches may both fit.");
}

const NULL = { type: "null" };

function nullAlternative(subschema: Subschema, { notes }: Expansion): Subschema[][] {
  if (getOwn(subschema.node, "nullable") !== true) return [];
  notes.changed(subschema.path, "nullable becomes the type null.");
  return [[{ ...subschema, node: NULL }]];
}

/** It may add to `firsts` in place, since a copy for each part of an `allOf` would be quadratic. */
function product(
  firsts: Subschema[][],
  seconds: Alternative[],
  { path }: Subschema,
  { notes }: Expansion,
): Subschema[][] {
  if (firsts.length > 1 && seconds.length > 1 && firsts.length * seconds.length > MAX_PRODUCT) {
    notes.lost(path, "A union is dropped, as it has too many combinations with another.");
    return firsts;
  }
  const [only, other] = seconds;
  if (!only || other) return firsts.flatMap((first) => seconds.map((one) => first.concat(one)));
  for (const first of firsts) for (const subschema of only) first.push(subschema);
  return firsts;
}
