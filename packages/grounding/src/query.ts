import { foldCase, type Leaf, normalize } from "./leaves.js";
import { numberOf } from "./numbers.js";
import { hasToken } from "./tokens.js";
import type { Scalar } from "./walk.js";

/** A value to look for in the evidence. */
export interface Query {
  readonly kind: "string" | "number" | "link";
  readonly text: string;
}

export function valueQuery(value: Scalar): Query {
  if (typeof value === "string") return { kind: "string", text: normalize(value) };
  return { kind: "number", text: numberOf(String(value)) ?? String(value) };
}

export function linkQuery(link: string): Query {
  return { kind: "link", text: link.normalize("NFC") };
}

/** Whether a leaf is the value, or has it as a whole token. */
export function holds(leaf: Leaf, { kind, text }: Query): boolean {
  if (kind === "number") return leaf.numbers?.has(text) ?? false;
  if (kind === "link") return leaf.links?.has(text) ?? false;
  return leaf.isNumber ? leaf.text === text : hasToken(leaf.text, text);
}

/** Whether a leaf is the value and nothing more. */
export function equals(leaf: Leaf, { kind, text }: Query): boolean {
  return leaf.text === text || (kind === "number" && numberOf(leaf.text) === text);
}

/** Whether a leaf has the value and more. */
export function embeds(leaf: Leaf, query: Query): boolean {
  return holds(leaf, query) && !equals(leaf, query);
}

/** A leaf in one case of letters, for {@link foldQuery}. */
export function foldLeaf(leaf: Leaf): Leaf {
  const links = leaf.links && new Set(Array.from(leaf.links, foldCase));
  return { ...leaf, text: foldCase(leaf.text), links };
}

/** A query that finds its value in any case of letters, among folded leaves. */
export function foldQuery({ kind, text }: Query): Query {
  return { kind, text: foldCase(text) };
}
