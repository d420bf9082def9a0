import type { Provider } from "../../targets/targets.js";
import type { Notes } from "../notes.js";
import { type Form, isBoxed, optionalFieldsOf, type Shape, unionsIn, usesOf } from "../shape.js";
import { sketchOf } from "./sketch.js";

/**
 * Gives the schema's own unions their budget, and says how much is left. Those of objects and lists
 * come first, since more is lost when one of them becomes JSON text.
 */
export function fitUnions(root: Shape, { limits }: Provider, notes: Notes): number {
  let left = limits.unions;
  const admit = (shape: Shape): void => {
    if (unionsIn(shape) <= left) left -= unionsIn(shape);
    else giveUpUnion(shape, limits.unions, notes);
  };
  const reached = new Set([root]);
  const flat: Shape[] = [];
  for (const shape of reached) {
    if (shape.forms.every(({ kind }) => kind === "scalar")) flat.push(shape);
    else admit(shape);
    for (const use of shape.forms.flatMap(usesOf)) reached.add(use.shape);
  }
  for (const shape of flat) admit(shape);
  return left;
}

/** Keeps properties optional, then makes them nullable, and then lists, as the budgets run out. */
export function fitOptionals(
  root: Shape,
  unionsLeft: number,
  { limits }: Provider,
  notes: Notes,
): void {
  // Those that may be null go first, since they would otherwise need a box as well.
  const fields = optionalFieldsOf(root).sort((a, b) => Number(isBoxed(b)) - Number(isBoxed(a)));
  for (const [index, field] of fields.entries()) {
    if (index < limits.optionalProperties) {
      field.absence = "omitted";
    } else if (index < limits.optionalProperties + unionsLeft) {
      notes.changed(field.path, "Optional becomes nullable.");
    } else {
      field.absence = "empty_list";
      notes.changed(field.path, "Optional becomes a list of at most one item.");
    }
  }
}

function giveUpUnion(shape: Shape, limit: number, notes: Notes): void {
  const sketch = sketchOf(shape);
  // The keys of a map are among these, and a key cannot be JSON text.
  const isOfStrings = shape.forms.every(
    (one) => one.kind === "scalar" && one.schema.type === "string",
  );
  const form: Form = isOfStrings
    ? { kind: "scalar", schema: { type: "string" }, sketch }
    : { kind: "anything", sketch, standsFor: { ...shape } };
  shape.forms = [form];
  const fate = isOfStrings ? "a plain string" : "JSON text";
  notes.lost(shape.path, `A union past the limit of ${limit} becomes ${fate}.`);
}
