import { itemsOf, type JsonSchema } from "../../json.js";
import { lengthOf, refusalOf } from "../../targets/refusal.js";
import type { Provider } from "../../targets/targets.js";
import type { Notes } from "../notes.js";
import { type Form, fieldsOf, reachedFrom, type Shape } from "../shape.js";

/** The share of a limit on characters that is kept for the names that writing adds. */
const SHARE_FOR_ADDED_NAMES = 0.1;

/** Moves the constraints that a provider refuses into what is only said. */
export function fitConstraints(shape: Shape, provider: Provider, notes: Notes): void {
  shape.forms = joinEnums(shape.forms);
  const parts = shape.forms.flatMap((form) =>
    form.kind === "tuple" && form.rest ? [form.rest] : [form],
  );
  for (const form of parts) {
    const constraints = constraintsOf(form);
    const refused = Object.keys(constraints).filter((keyword) =>
      refusalOf(keyword, constraints[keyword], provider),
    );
    const leftOut = leaveOut(form, refused, shape.path, notes);
    Object.assign(constraints, nearestTo(leftOut, constraints, provider));
  }
}

/** Keeps the shortest enums, which the tags of unions are among, for as long as the limits last. */
export function fitEnums(root: Shape, { limits }: Provider, notes: Notes): void {
  const shapes = reachedFrom(root);
  const names = shapes.flatMap(({ forms }) => forms.flatMap(fieldsOf)).map(({ name }) => name);
  const enums = shapes
    .flatMap(({ forms, path }) =>
      forms.map((form) => ({ form, path, values: itemsOf(constraintsOf(form).enum) })),
    )
    .filter(({ values }) => values.length > 0)
    .sort((a, b) => a.values.length - b.values.length);

  let valuesLeft = limits.enumValues;
  let charactersLeft = limits.characters * (1 - SHARE_FOR_ADDED_NAMES) - lengthOf(names);
  for (const { form, path, values } of enums) {
    if (values.length > valuesLeft || lengthOf(values) > charactersLeft) {
      leaveOut(form, ["enum"], path, notes);
      continue;
    }
    valuesLeft -= values.length;
    charactersLeft -= lengthOf(values);
  }
}

function constraintsOf(form: Form): JsonSchema {
  if (form.kind === "scalar") return form.schema;
  if (form.kind === "list") return form.limits;
  return (form.kind === "struct" && form.entries?.limits) || {};
}

function leaveOut(form: Form, keywords: string[], path: string, notes: Notes): JsonSchema {
  const constraints = constraintsOf(form);
  const leftOut: JsonSchema = {};
  for (const keyword of keywords) {
    if (isSafeIntegerBound(constraints, keyword)) {
      notes.changed(path, `${keyword} is dropped, as it is only the end of the safe integers.`);
    } else {
      leftOut[keyword] = constraints[keyword];
      notes.lost(path, `${keyword} is only said in the description.`);
    }
    delete constraints[keyword];
  }
  form.leftOut = [...(form.leftOut ?? []), form.kind === "struct" ? ofKeys(leftOut) : leftOut];
  return leftOut;
}

/** zod puts these bounds on every integer, and they tell a model nothing. */
function isSafeIntegerBound(constraints: JsonSchema, keyword: string): boolean {
  if (keyword === "minimum") return constraints.minimum === Number.MIN_SAFE_INTEGER;
  return keyword === "maximum" && constraints.maximum === Number.MAX_SAFE_INTEGER;
}

/** The limits of a map's entries, as the original had them. */
function ofKeys(limits: JsonSchema): JsonSchema {
  return Object.fromEntries(
    Object.entries(limits).map(([keyword, limit]) => [
      keyword.replace("Items", "Properties"),
      limit,
    ]),
  );
}

/** Weaker constraints that the provider takes in place of those that are left out. */
function nearestTo(leftOut: JsonSchema, kept: JsonSchema, provider: Provider): JsonSchema {
  const { minItems, exclusiveMinimum: above, exclusiveMaximum: below } = leftOut;
  const isInteger = kept.type === "integer";
  const nearest: JsonSchema = {};
  if (minItems !== undefined) nearest.minItems = provider.limits.minItems;
  if (typeof above === "number") {
    const least = isInteger ? Math.floor(above) + 1 : above;
    nearest.minimum = Math.max(least, Number(kept.minimum ?? least));
  }
  if (typeof below === "number") {
    const most = isInteger ? Math.ceil(below) - 1 : below;
    nearest.maximum = Math.min(most, Number(kept.maximum ?? most));
  }
  return Object.fromEntries(
    Object.entries(nearest).filter(([keyword]) => provider.keywords.includes(keyword)),
  );
}

/** Makes one enum of those that differ only in their values, which may save a union. */
function joinEnums(forms: readonly Form[]): Form[] {
  const groups = new Map<unknown, { first: Form; values: Set<unknown> }>();
  for (const form of forms) {
    const { enum: values, ...rest } = constraintsOf(form);
    const words = [form.about?.title, form.about?.description];
    const key = values && !form.leftOut?.length ? JSON.stringify([rest, words]) : form;
    const group = groups.get(key) ?? { first: form, values: new Set() };
    groups.set(key, group);
    for (const value of itemsOf(values)) group.values.add(value);
  }
  return [...groups.values()].map(({ first, values }) =>
    first.kind === "scalar" && values.size > 0
      ? { ...first, schema: { ...first.schema, enum: [...values] } }
      : first,
  );
}
