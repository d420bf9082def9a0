import type { Path, Step } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import { type JsonSchema, SchemaError } from "@factgate/schema-subset";
import { createResolver, entriesOf, type Resolve } from "@factgate/schema-subset/internal";

const BRANCHES = ["anyOf", "oneOf", "allOf", "then", "else"];
const SHAPES = ["type", "enum", "const", "properties", "items", "prefixItems", "$ref", ...BRANCHES];

/** Whether some value of a schema has this path. An object that declares properties has no others. */
export function schemaHasPath(root: JsonSchema, path: Path): boolean {
  const resolve = createResolver(root);
  let nodes: unknown[] = [root];
  for (const step of path) {
    const branches = branchesOf(nodes, resolve);
    if (nodes.some(isAnything) || branches.includes(true)) return true;
    nodes = branches
      .filter(isObject)
      .flatMap((node) => childrenOf(node, step))
      .filter((child) => child !== undefined && child !== false);
  }
  return nodes.length > 0;
}

function isAnything(node: unknown): boolean {
  return isObject(node) && !SHAPES.some((keyword) => keyword in node);
}

/** The nodes, and all that they refer to or combine. `true` stands for what could be anything. */
function branchesOf(nodes: readonly unknown[], resolve: Resolve): unknown[] {
  const reached = new Set(nodes);
  for (const node of reached) {
    if (!isObject(node)) continue;
    if (node.$ref !== undefined) reached.add(targetOf(node, resolve));
    for (const [, dependent] of entriesOf(node.dependentSchemas)) reached.add(dependent);
    for (const branch of BRANCHES.flatMap((keyword) => node[keyword] ?? [])) reached.add(branch);
  }
  return [...reached];
}

function targetOf(reference: JsonSchema, resolve: Resolve): unknown {
  try {
    const { node } = resolve({ node: reference, path: "#", depth: 0 });
    return isAnything(node) ? true : node;
  } catch (error) {
    if (error instanceof SchemaError) return false;
    throw error;
  }
}

function childrenOf(node: JsonSchema, step: Step): unknown[] {
  const isType = (type: string) => [node.type].flat().includes(type);
  if (step.kind === "each" || step.kind === "index") {
    const items = [node.prefixItems, node.items, node.additionalItems].flat();
    return items.some((item) => item !== undefined) ? items : [isType("array")];
  }
  const { properties, patternProperties, additionalProperties } = node;
  const declared = new Map(entriesOf(properties));
  if (step.kind === "key" && declared.has(step.key)) return [declared.get(step.key)];
  // It is meant as `[*]`. In a map it would be a possible key, and the rule would check nothing.
  if (step.kind === "key" && step.key === "*") return [];
  const isRequired = step.kind === "key" && [node.required].flat().includes(step.key);
  const isOpen = isType("object") && declared.size === 0 && !BRANCHES.some((one) => one in node);
  return [
    ...(step.kind === "values" ? declared.values() : []),
    ...entriesOf(patternProperties).map(([, schema]) => schema),
    additionalProperties ?? (isOpen || isRequired),
  ];
}
