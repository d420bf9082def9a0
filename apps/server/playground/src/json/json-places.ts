import { keysOfPointer } from "@factgate/path/internal";
import { type Node, parseTree } from "jsonc-parser";

export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface JsonPlaces {
  /** The key of the property that a JSON Pointer leads to, or else the start of the value. */
  keyAt(pointer: string): Range;
  valueAt(pointer: string): Range;
}

/** A pointer that leads nowhere gives the last place on its way. */
export function placesIn(text: string): JsonPlaces {
  const root = treeOf(text);
  return {
    keyAt(pointer) {
      const node = follow(root, pointer);
      const key = node.parent?.type === "property" ? node.parent.children?.[0] : undefined;
      return rangeOf(key ?? (node.children ? { ...node, length: 1 } : node));
    },
    valueAt: (pointer) => rangeOf(follow(root, pointer)),
  };
}

function treeOf(text: string): Node {
  const whole: Node = { type: "object", offset: 0, length: text.length, children: [] };
  try {
    return parseTree(text) ?? whole;
  } catch {
    // The parser recurses, and has run out of stack.
    return whole;
  }
}

const rangeOf = ({ offset, length }: Node): Range => ({ from: offset, to: offset + length });

function follow(root: Node, pointer: string): Node {
  let node = root;
  for (const key of keysOfPointer(pointer)) {
    const child = childAt(node, key);
    if (!child) break;
    node = child;
  }
  return node;
}

function childAt({ type, children = [] }: Node, key: string): Node | undefined {
  if (type === "array") return children[Number(key)];
  // Of a repeated key, the last counts.
  return children.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
}
