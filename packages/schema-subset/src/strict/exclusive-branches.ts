import { getOwn } from "@factgate/path/internal";
import { entriesOf, isString, itemsOf, typeOf } from "../json.js";
import { MEDIA_REF } from "../media.js";
import { allowedValues, declaredTypes } from "./allowed.js";
import { type Alternative, childOf, type Resolve, valuesOf } from "./subschema.js";

/** Whether no value can fit two of these, because their types, values or tags differ. */
export function areExclusive(alternatives: readonly Alternative[], resolve: Resolve): boolean {
  const byType = new Map<string, Alternative[]>();
  for (const alternative of alternatives) {
    const types = declaredTypes(alternative) ?? allowedValues(alternative)?.map(typeOf);
    if (!types) return alternatives.length === 1;
    for (const type of new Set(types.map((one) => one.replace("integer", "number")))) {
      const group = byType.get(type) ?? [];
      group.push(alternative);
      byType.set(type, group);
    }
  }
  return [...byType].every(
    ([type, group]) =>
      group.length === 1 ||
      (type === "object" ? hasTag(group, resolve) : areDisjoint(group.map(allowedValues))),
  );
}

function hasTag(group: readonly Alternative[], resolve: Resolve): boolean {
  const tags = group.map((alternative) => tagsOf(alternative, resolve));
  return [...(tags[0]?.keys() ?? [])].some((name) => areDisjoint(tags.map((one) => one.get(name))));
}

/** The required properties that list their values. */
function tagsOf(alternative: Alternative, resolve: Resolve): Map<string, unknown[]> {
  const required = new Set(valuesOf(alternative, "required").flatMap(itemsOf));
  const tags = new Map<string, unknown[]>();
  for (const subschema of alternative) {
    for (const [name, node] of entriesOf(getOwn(subschema.node, "properties"))) {
      if (!required.has(name)) continue;
      const property = childOf(subschema, "properties", name);
      const ref = getOwn(node, "$ref");
      const values = allowedValues([
        isString(ref) && ref !== MEDIA_REF ? resolve(property) : property,
      ]);
      if (values && values.length < (tags.get(name)?.length ?? Infinity)) tags.set(name, values);
    }
  }
  return tags;
}

function areDisjoint(lists: readonly (unknown[] | undefined)[]): boolean {
  if (lists.includes(undefined)) return false;
  const values = lists.flat();
  const areScalars = values.every((value) => value === null || typeof value !== "object");
  return areScalars && new Set(values).size === values.length;
}
