import { getOwn, isObject, keysOfRef } from "@factgate/path/internal";
import { labelCycles } from "../cycles.js";
import { entriesOf, keysOf } from "../json.js";
import { deciderOf } from "../keywords.js";
import { MEDIA_REF } from "../media.js";
import { whyNoSchemaIn } from "../unwrap-schema.js";
import { MAX_DEPTH, MAX_PROPERTIES, MAX_STRING_LENGTH } from "./limits.js";
import type { Node } from "./nodes.js";

interface Fault {
  readonly path: string;
  readonly message: string;
}

export type DocumentRule = (root: unknown, nodes: readonly Node[]) => Fault[];

export const atRoot = (isFault: boolean, message: string): Fault[] =>
  isFault ? [{ path: "#", message }] : [];

export const at = (nodes: readonly Node[], message: string): Fault[] =>
  nodes.map(({ path }) => ({ path, message }));

export function rootMustBeObject(root: unknown): Fault[] {
  return atRoot(
    !isObject(root) || root.type !== "object" || deciderOf(root) !== undefined,
    whyNoSchemaIn(root) ??
      'The root must have "type": "object", and no anyOf or $ref. Put anything else in a property.',
  );
}

export function notAnObject(_root: unknown, nodes: readonly Node[]): Fault[] {
  const others = nodes.filter(({ value, depth }) => depth > 0 && !isObject(value));
  return at(others, 'A schema must be one object here, such as { "type": "string" }.');
}

/** References to no definition, other than `special`, and those in a bare loop. */
export function unresolvedRefs(root: unknown, nodes: readonly Node[], special: string): Fault[] {
  const references = nodes
    .map((node) => ({ node, ref: getOwn(node.value, "$ref") }))
    .filter(({ ref }) => ref !== undefined && ref !== special)
    .map(({ node, ref }) => ({ node, target: definitionNamedBy(ref, root) }));

  const edges = new Map<string, string[]>();
  for (const { node, target } of references) {
    if (node.definition === undefined || target === undefined) continue;
    const targets = edges.get(node.definition) ?? [];
    targets.push(target);
    edges.set(node.definition, targets);
  }
  const labels = labelCycles(edges);

  return references.flatMap(({ node, target }) => {
    if (target === undefined) {
      return at([node], `$ref must be ${special} or #/$defs/<name> of a definition at the root.`);
    }
    const loops =
      node.definition !== undefined && labels.get(node.definition) === labels.get(target);
    return at(loops ? [node] : [], "$ref leads back to itself. Recur through a property or items.");
  });
}

function definitionNamedBy(ref: unknown, root: unknown): string | undefined {
  const [container, name, ...rest] = keysOfRef(ref) ?? [];
  if (container !== "$defs" || name === undefined || rest.length > 0) return undefined;
  return getOwn(getOwn(root, "$defs"), name) === undefined ? undefined : name;
}

export function maxDepth(limit: number): DocumentRule {
  return (_root, nodes) => {
    const firstPast = nodes.filter(({ depth }) => depth === limit + 1);
    return at(firstPast, `This is over ${limit} levels deep. Move a part of it to $defs.`);
  };
}

function maxProperties(_root: unknown, nodes: readonly Node[]): Fault[] {
  const count = nodes.reduce(
    (sum, { value }) => sum + keysOf(getOwn(value, "properties")).length,
    0,
  );
  return atRoot(
    count > MAX_PROPERTIES,
    `There are over ${MAX_PROPERTIES} properties. Share repeated objects through $defs.`,
  );
}

function maxStringLength(root: unknown): Fault[] {
  let length = 0;
  const pending = [root];
  while (pending.length > 0 && length <= MAX_STRING_LENGTH) {
    const value = pending.pop();
    if (typeof value === "string") length += codePointsIn(value);
    if (Array.isArray(value)) for (const item of value) pending.push(item);
    for (const entry of entriesOf(value)) pending.push(...entry);
  }
  return atRoot(
    length > MAX_STRING_LENGTH,
    `Keys and strings add up to over ${MAX_STRING_LENGTH} characters. Shorten the descriptions.`,
  );
}

function codePointsIn(text: string): number {
  return text.replace(/[\u{10000}-\u{10ffff}]/gu, "_").length;
}

/** The rules that need the whole document. */
export const DOCUMENT_RULES = Object.entries<DocumentRule>({
  root_must_be_object: rootMustBeObject,
  not_an_object: notAnObject,
  unsupported_ref: (root, nodes) => unresolvedRefs(root, nodes, MEDIA_REF),
  max_depth: maxDepth(MAX_DEPTH),
  max_properties: maxProperties,
  max_string_length: maxStringLength,
});
