import type { Place } from "./issue.js";

/** Front matter with its aliases and merges resolved, in which each value knows where it stands. */
export type Tree = { readonly offset: number; readonly keyOffset?: number } & (
  | { readonly kind: "scalar"; readonly value: unknown; readonly written: string }
  | { readonly kind: "list"; readonly items: readonly Tree[] }
  | { readonly kind: "mapping"; readonly entries: ReadonlyMap<string, Tree> }
);

/** The tree as plain data. */
export function toValue(tree: Tree): unknown {
  if (tree.kind === "scalar") return tree.value;
  if (tree.kind === "list") return tree.items.map(toValue);
  return Object.fromEntries([...tree.entries].map(([key, child]) => [key, toValue(child)]));
}

/** The value at a place or, if there is none, the last one on the way there. */
export function closest(root: Tree, place: Place): Tree {
  let tree = root;
  for (const step of place) {
    const child = childOf(tree, step);
    if (child === undefined) break;
    tree = child;
  }
  return tree;
}

function childOf(tree: Tree, step: PropertyKey): Tree | undefined {
  if (tree.kind === "list" && typeof step === "number") return tree.items[step];
  if (tree.kind === "mapping" && typeof step === "string") return tree.entries.get(step);
  return undefined;
}
