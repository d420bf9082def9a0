import { type Alias, isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from "yaml";
import { MAX_DEPTH, TOO_DEEP } from "./plain-value.js";
import type { Tree } from "./tree.js";

/** Something wrong with the YAML itself, at an offset in its text. */
export interface Fault {
  readonly code: "yaml_syntax" | "too_large";
  readonly message: string;
  readonly offset: number;
}

interface Walk {
  /** An anchor is without a tree while its own value is being built. */
  readonly anchors: Map<string, Tree | undefined>;
  readonly faults: Fault[];
  /** How much more aliases may copy. */
  budget: number;
}

export const WRITTEN_TWICE = "This key is written twice. Remove one or join the two.";

const MAX_COPIED = 1_000_000;
/** What a value costs besides its text, so that many small ones use up the budget too. */
const VALUE_COST = 8;

/**
 * Resolves aliases and merges, in linear time. The parser's own `toJS` loses positions, accepts
 * cycles, and refuses a small anchor that is merely used often.
 */
export function buildTree(root: ParsedNode | null): { tree: Tree; faults: Fault[] } {
  const walk: Walk = { anchors: new Map(), faults: [], budget: MAX_COPIED };
  return { tree: build(root, 0, walk), faults: walk.faults };
}

function build(node: ParsedNode | null, depth: number, walk: Walk): Tree {
  if (node === null) return empty(0);
  if (depth > MAX_DEPTH) return fail(walk, "too_large", TOO_DEEP, node.range[0]);
  if (isAlias(node)) return expand(node, depth, walk);

  if (node.anchor) walk.anchors.set(node.anchor, undefined);
  const tree = buildValue(node, depth, walk);
  if (node.anchor) walk.anchors.set(node.anchor, walk.anchors.get(node.anchor) ?? tree);
  return tree;
}

function buildValue(node: Exclude<ParsedNode, Alias>, depth: number, walk: Walk): Tree {
  const [offset] = node.range;
  if (isMap(node)) return { kind: "mapping", offset, entries: buildEntries(node, depth, walk) };
  if (isSeq(node)) {
    return { kind: "list", offset, items: node.items.map((item) => build(item, depth + 1, walk)) };
  }
  return { kind: "scalar", offset, value: node.value, written: node.source };
}

function buildEntries(node: YAMLMap.Parsed, depth: number, walk: Walk): Map<string, Tree> {
  const entries = new Map<string, Tree>();
  const written = new Set<string>();
  for (const { key, value } of node.items) {
    const [keyOffset] = key.range;
    const name = String(isScalar(key) ? (key.value ?? "") : "");
    const child = value === null ? empty(keyOffset) : build(value, depth + 1, walk);
    if (isScalar(key) && key.type === "PLAIN" && name === "<<") {
      merge(entries, child, walk);
    } else if (written.has(name)) {
      fail(walk, "yaml_syntax", WRITTEN_TWICE, keyOffset);
    } else {
      written.add(name);
      entries.set(name, { ...child, keyOffset });
    }
  }
  return entries;
}

function merge(entries: Map<string, Tree>, merged: Tree, walk: Walk): void {
  for (const source of merged.kind === "list" ? merged.items : [merged]) {
    if (source.kind !== "mapping") {
      fail(walk, "yaml_syntax", "<< takes a mapping, as in <<: *defaults.", source.offset);
      continue;
    }
    for (const [key, child] of source.entries) if (!entries.has(key)) entries.set(key, child);
  }
}

function expand({ source, range: [offset] }: Alias.Parsed, depth: number, walk: Walk): Tree {
  const target = walk.anchors.get(source);
  if (target === undefined) {
    const message = walk.anchors.has(source)
      ? "This alias is inside its own anchor, so it never ends. Write the value out."
      : "No anchor of this name stands above. Add one, or quote text that starts with *.";
    return fail(walk, "yaml_syntax", message, offset);
  }
  if (walk.budget < 0) return empty(offset);

  const { cost, height } = measure(target);
  walk.budget -= cost;
  if (walk.budget < 0) {
    const message = "Aliases expand past the limit of about 1 MB. Use fewer of them.";
    return fail(walk, "yaml_syntax", message, offset);
  }
  if (depth + height > MAX_DEPTH) return fail(walk, "too_large", TOO_DEEP, offset);
  return { ...structuredClone(target), offset };
}

function measure(tree: Tree): { cost: number; height: number } {
  if (tree.kind === "scalar") return { cost: VALUE_COST + tree.written.length, height: 0 };
  const total = { cost: VALUE_COST, height: 0 };
  for (const [key, child] of tree.kind === "list" ? tree.items.entries() : tree.entries) {
    const { cost, height } = measure(child);
    total.cost += cost + String(key).length;
    total.height = Math.max(total.height, height + 1);
  }
  return total;
}

function fail(walk: Walk, code: Fault["code"], message: string, offset: number): Tree {
  walk.faults.push({ code, message, offset });
  return empty(offset);
}

function empty(offset: number): Tree {
  return { kind: "scalar", offset, value: null, written: "" };
}
