import { entriesOf, isObject, itemsOf, type JsonSchema } from "../json.js";
import { deciderOf } from "../keywords.js";
import { pointerTo } from "../pointer.js";

/** A place in a document where a schema belongs. */
export interface Node<Value = unknown> {
  readonly value: Value;
  readonly path: string;
  readonly depth: number;
  /** The root definition that this node is, or is a branch of with no object or array between. */
  readonly definition?: string;
}

/** Deep enough to report all that a real schema needs mended, and far from the stack's limit. */
const MAX_WALKED_DEPTH = 64;

/** Every node of a schema, each before its children. */
export function nodesOf(schema: unknown): Node[] {
  const nodes: Node[] = [];
  const visit = (node: Node): void => {
    nodes.push(node);
    if (node.depth === MAX_WALKED_DEPTH || !isObject(node.value)) return;
    for (const child of childrenOf(node, node.value)) visit(child);
  };
  visit({ value: schema, path: "#", depth: 0 });
  return nodes;
}

function childrenOf({ path, depth, definition }: Node, schema: JsonSchema): Node[] {
  const child = (value: unknown, keys: (string | number)[], of?: string): Node => ({
    value,
    path: pointerTo(path, ...keys),
    depth: depth + 1,
    definition: of,
  });
  const branches = (keyword: string): Node[] =>
    itemsOf(schema[keyword]).map((branch, index) => child(branch, [keyword, index], definition));

  const decider = deciderOf(schema);
  const definitions = entriesOf(decider && depth > 0 ? undefined : schema.$defs).map(
    ([name, value]) => child(value, ["$defs", name], depth === 0 ? name : undefined),
  );
  if (decider) return decider === "anyOf" ? branches("anyOf").concat(definitions) : definitions;
  return [
    ...entriesOf(schema.properties).map(([name, value]) => child(value, ["properties", name])),
    ...(schema.items === undefined ? [] : [child(schema.items, ["items"])]),
    ...branches("oneOf"),
    ...definitions,
  ];
}
