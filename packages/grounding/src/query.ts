import { soleNumberIn } from "./find-numbers.js";
import { foldCase, type Leaf, normalize } from "./leaves.js";
import { hasToken } from "./tokens.js";
import type { Scalar } from "./walk.js";
import { hasWholeValue } from "./whole-value.js";

/** A value to look for in the evidence. */
export interface Query {
  readonly kind: "string" | "number" | "link";
  readonly text: string;
  /** Whether only a JSON number proves it, and no text that spells one. */
  readonly needsNumber?: boolean;
}

/** No exponent, since `12e+3` is as likely a code. */
const DECIMAL = /^-?[\d,.]+$/;

export function valueQuery(value: Scalar): Query {
  if (typeof value === "string") return { kind: "string", text: normalize(value) };
  return { kind: "number", text: soleNumberIn(String(value)) ?? String(value) };
}

/** For a string that respells a number, as `"12.50"` does. In a text it may be a version, which 12.5 is not. */
export function respeltQuery(value: Scalar): Query | undefined {
  const text = typeof value === "string" && DECIMAL.test(value) ? soleNumberIn(value) : undefined;
  return text && text !== value ? { kind: "number", text, needsNumber: true } : undefined;
}

export function linkQuery(link: string): Query {
  return { kind: "link", text: link.normalize("NFC") };
}

/** Whether a leaf of the evidence is the value, or has it whole. */
export function holds(leaf: Leaf, { kind, text, needsNumber }: Query): boolean {
  if (needsNumber && !leaf.isNumber) return false;
  if (kind === "number") return leaf.numbers?.has(text) ?? false;
  if (kind === "link") return leaf.links?.has(text) ?? false;
  return leaf.isNumber ? leaf.text === text : hasWholeValue(leaf.text, leaf.layout, text);
}

/** Whether a leaf of the evidence is the value and nothing more. */
export function states(leaf: Leaf, query: Query): boolean {
  return (leaf.isNumber || !query.needsNumber) && equals(leaf, query);
}

/** Whether an argument has the value, even as a piece of a path or a name, which a reply may echo. */
export function mentions(leaf: Leaf, { kind, text }: Query): boolean {
  if (kind === "link") return leaf.links?.has(text) ?? false;
  if (kind === "string") return leaf.isNumber ? leaf.text === text : hasToken(leaf.text, text);
  if (leaf.numbers?.has(text)) return true;
  // The model may have meant `1 250` as two numbers.
  return leaf.layout !== leaf.text && hasToken(leaf.text, text);
}

/** Whether an argument has the value and more. */
export function embeds(leaf: Leaf, query: Query): boolean {
  return mentions(leaf, query) && !equals(leaf, query);
}

function equals(leaf: Leaf, { kind, text }: Query): boolean {
  return leaf.text === text || (kind === "number" && soleNumberIn(leaf.layout) === text);
}

/** A leaf in one case of letters, for {@link foldQuery}. */
export function foldLeaf(leaf: Leaf): Leaf {
  const links = leaf.links && new Set(Array.from(leaf.links, foldCase));
  return { ...leaf, text: foldCase(leaf.text), layout: foldCase(leaf.layout), links };
}

/** A query that finds its value in any case of letters, among folded leaves. */
export function foldQuery({ kind, text }: Query): Query {
  return { kind, text: foldCase(text) };
}
