import { isObject, pointerTo } from "@factgate/path/internal";
import { entriesOf, itemsOf, type JsonSchema } from "../json.js";
import { deciderOf } from "../keywords.js";

/** A place in a document where a schema belongs. */
export interface Node<Value = unknown> {
  readonly value: Value;
  readonly path: string;
  readonly depth: number;
  /** The root definition that this node is, or is a branch of with no object or array between. */
  readonly definition?: string;
  /** The path of the node that this is a part of. The root and definitions have none. */
  readonly holder?: string;
  /** Whether it is a property that is not required. */
  readonly isOptional?: boolean;
}

/** The subset ignores what stands beside `$ref` or `anyOf`. A provider reads it all. */
type Reading = "subset" | "provider";

/** Deep enough to report all that a real schema needs mended, and far from the stack's limit. */
const MAX_WALKED_DEPTH = 64;

/** Every node of a schema, each before its children. */
export function nodesOf(schema: unknown, reading: Reading): Node[] {
  const nodes: Node[] = [];
  const visit = (node: Node): void => {
    nodes.push(node);
    if (node.depth === MAX_WALKED_DEPTH || !isObject(node.value)) return;
    for (const child of childrenOf(node, node.value, reading)) visit(child);
  };
  visit({ value: schema, path: "#", depth: 0 });
  return nodes;
}

function childrenOf(parent: Node, schema: JsonSchema, reading: Reading): Node[] {
  const { path, depth, definition } = parent;
  const child = (value: unknown, keys: (string | number)[], more?: Partial<Node>): Node => ({
    value,
    path: pointerTo(path, ...keys),
    depth: depth + 1,
    holder: path,
    ...more,
  });
  const listed = (keyword: string, more?: Partial<Node>): Node[] =>
    itemsOf(schema[keyword]).map((one, index) => child(one, [keyword, index], more));

  const decider = reading === "subset" ? deciderOf(schema) : undefined;
  const definitions = entriesOf(decider && depth > 0 ? undefined : schema.$defs).map(
    ([name, value]) =>
      child(value, ["$defs", name], {
        definition: depth === 0 ? name : undefined,
        holder: undefined,
      }),
  );
  if (decider === "$ref") return definitions;
  if (decider === "anyOf") return listed("anyOf", { definition }).concat(definitions);

  const required = new Set(itemsOf(schema.required));
  const others = schema.additionalProperties;
  return [
    ...entriesOf(schema.properties).map(([name, value]) =>
      child(value, ["properties", name], { isOptional: !required.has(name) }),
    ),
    ...(schema.items === undefined ? [] : [child(schema.items, ["items"])]),
    ...listed("oneOf", { definition }),
    ...listed("anyOf", { definition }),
    ...(reading === "provider" ? listed("prefixItems") : []),
    ...(reading === "provider" && isObject(others)
      ? [child(others, ["additionalProperties"])]
      : []),
    ...definitions,
  ];
}
