import type { Path, Step } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import type { JsonSchema } from "@factgate/schema-subset";
import { keysOfRef, MEDIA_REF, MEDIA_SCHEMA, valueAt } from "@factgate/schema-subset/internal";

const BRANCHES = ["anyOf", "oneOf", "allOf", "then", "else"];
const SHAPES = ["type", "enum", "const", "properties", "items", "prefixItems", "$ref", ...BRANCHES];

/** Whether some value of a schema has this path. An object that declares properties has no others. */
export function schemaHasPath(root: JsonSchema, path: Path): boolean {
  let nodes: unknown[] = [root];
  for (const step of path) {
    const branches = branchesOf(nodes, root);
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
function branchesOf(nodes: readonly unknown[], root: JsonSchema): unknown[] {
  const reached = new Set(nodes);
  for (const node of reached) {
    if (!isObject(node)) continue;
    if (node.$ref !== undefined) reached.add(targetOf(node.$ref, root));
    for (const branch of BRANCHES.flatMap((keyword) => node[keyword] ?? [])) reached.add(branch);
  }
  return [...reached];
}

function targetOf(ref: unknown, root: JsonSchema): unknown {
  if (ref === MEDIA_REF) return MEDIA_SCHEMA;
  const keys = keysOfRef(ref);
  const target = keys && valueAt(root, keys);
  return target === undefined || isAnything(target) ? true : target;
}

function childrenOf(node: JsonSchema, step: Step): unknown[] {
  const isType = (type: string) => [node.type].flat().includes(type);
  if (step.kind === "each" || step.kind === "index") {
    const items = [node.prefixItems, node.items, node.additionalItems].flat();
    return items.some((item) => item !== undefined) ? items : [isType("array")];
  }
  const { properties, patternProperties, additionalProperties } = node;
  const declared = new Map(isObject(properties) ? Object.entries(properties) : []);
  if (step.kind === "key" && declared.has(step.key)) return [declared.get(step.key)];
  const isOpen = isType("object") && declared.size === 0 && !BRANCHES.some((one) => one in node);
  return [
    ...(step.kind === "values" ? declared.values() : []),
    ...(isObject(patternProperties) ? Object.values(patternProperties) : []),
    additionalProperties ?? isOpen,
  ];
}
