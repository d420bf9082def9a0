import { getOwn, isObject, keysOfRef, valueAt } from "@factgate/path/internal";
import { entriesOf, keysOf } from "../json.js";

/** The keywords below which json-schema-library looks for the target of a reference. */
const SEARCHED = new Set([
  ...["$defs", "definitions", "properties", "patternProperties", "additionalProperties"],
  ...["items", "prefixItems", "allOf", "anyOf", "oneOf", "not", "if", "then", "else"],
]);

/**
 * A copy of a schema in which a target that stands elsewhere, such as `#/components/schemas/Pet`,
 * is one of the root's `definitions`. The library misses it under draft 4 and below an `$id`.
 */
export function withTargetsDefined(root: unknown): unknown {
  const names = new Map<unknown, string>();
  const taken = new Set(keysOf(getOwn(root, "definitions")));
  let count = 0;
  const nameOf = (target: unknown): string => {
    while (taken.has(`target${count}`)) count++;
    const name = names.get(target) ?? `target${count++}`;
    names.set(target, name);
    return name;
  };
  const repointed = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(repointed);
    if (!isObject(node)) return node;
    const copy = Object.fromEntries(entriesOf(node).map(([key, one]) => [key, repointed(one)]));
    const target = strayTargetOf(node.$ref, root);
    return target === undefined ? copy : { ...copy, $ref: `#/definitions/${nameOf(target)}` };
  };

  const copy = repointed(root);
  if (!isObject(copy) || names.size === 0) return root;
  const definitions = entriesOf(copy.definitions);
  for (const [target, name] of names) definitions.push([name, repointed(target)]);
  return { ...copy, definitions: Object.fromEntries(definitions) };
}

function strayTargetOf(ref: unknown, root: unknown): unknown {
  const keys = keysOfRef(ref) ?? [];
  const [first] = keys;
  return first === undefined || SEARCHED.has(first) ? undefined : valueAt(root, keys);
}
