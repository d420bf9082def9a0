import { ensureSyntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";

const PUNCTUATION = /^[[\]{},:]$/;

/** Where a JSON Pointer leads in an editor: to the key of a property, or the start of an item. */
export function placeOf(state: EditorState, pointer: string): { from: number; to: number } {
  let value = ensureSyntaxTree(state, state.doc.length, 1000)?.topNode.firstChild;
  let place = value?.firstChild ?? value;
  for (const token of pointer.split("/").slice(1)) {
    const key = token.replaceAll("~1", "/").replaceAll("~0", "~");
    const child = value && childAt(state, value, key);
    if (!child) break;
    value = child.name === "Property" ? child.lastChild : child;
    place = child.firstChild ?? child;
  }
  return { from: place?.from ?? 0, to: place?.to ?? 0 };
}

function childAt(state: EditorState, parent: SyntaxNode, key: string): SyntaxNode | undefined {
  const children: SyntaxNode[] = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    if (!PUNCTUATION.test(child.name)) children.push(child);
  }
  if (parent.name === "Array") return children[Number(key)];
  return children.findLast(
    ({ firstChild: name }) => name && JSON.parse(state.sliceDoc(name.from, name.to)) === key,
  );
}
