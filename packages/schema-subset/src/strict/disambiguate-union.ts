import { itemsOf } from "../json.js";
import { freeName } from "./names.js";
import type { Notes } from "./notes.js";
import {
  type Field,
  type Form,
  fieldsOf,
  isBareMap,
  REST_KEY,
  type Shape,
  sentFields,
  usesOf,
} from "./shape.js";

/** Past this many objects with optional keys in a union, they are not compared in pairs. */
const MAX_PAIRED = 200;

/** The keys of a form that is sent as an object. */
interface Outline {
  readonly form: Form;
  readonly keys: ReadonlySet<string>;
  readonly required: readonly string[];
}

/**
 * Wraps the forms of a union that would look alike when sent but are decoded differently. An empty
 * map and an empty list, for one, would both be `[]`.
 */
export function disambiguateUnion(shape: Shape, notes: Notes): void {
  if (shape.forms.length < 2) return;
  const forms = shape.forms.filter(({ kind }) => kind !== "scalar" && kind !== "media");
  const outlines = forms.flatMap(outlineOf);
  const taken = new Set(outlines.flatMap(loneKeysOf));
  const isPlain = new Map<Form, boolean>();
  const isSentPlain = (form: Form) => {
    if (!isPlain.has(form)) isPlain.set(form, isSentAsItIs(form));
    return isPlain.get(form);
  };
  for (const group of lookAlikes(forms, outlines)) {
    if (group.length < 2 || isTagged(group) || group.every(isSentPlain)) continue;
    notes.changed(shape.path, "Branches that would look alike are each wrapped in an object.");
    for (const form of group) {
      form.wrapper ??= freeName("option", taken);
      taken.add(form.wrapper);
    }
  }
}

/** Sent objects are closed, so those that must have all their keys overlap only if these are equal. */
function lookAlikes(forms: readonly Form[], outlines: readonly Outline[]): Form[][] {
  const keysByForm = new Map(outlines.map(({ form, keys }) => [form, [...keys].sort()]));
  const hasOptionalKeys = outlines.some(({ keys, required }) => required.length < keys.size);
  if (hasOptionalKeys) {
    return [forms.filter((form) => !keysByForm.has(form)), ...overlapping(outlines)];
  }
  const groups = new Map<string, Form[]>();
  for (const form of forms) {
    const key = JSON.stringify(keysByForm.get(form) ?? "list");
    groups.set(key, [...(groups.get(key) ?? []), form]);
  }
  return [...groups.values()];
}

function overlapping(outlines: readonly Outline[]): Form[][] {
  if (outlines.length > MAX_PAIRED) return [outlines.map(({ form }) => form)];
  const admits = (a: Outline, b: Outline) => b.required.every((key) => a.keys.has(key));
  return outlines.flatMap((a, index) =>
    outlines
      .slice(index + 1)
      .filter((b) => admits(a, b) && admits(b, a))
      .map((b) => [a.form, b.form]),
  );
}

function outlineOf(form: Form): Outline[] {
  if (form.kind !== "tuple" && (form.kind !== "struct" || isBareMap(form))) return [];
  const extra = form.kind === "tuple" ? form.rest && REST_KEY : form.entries?.key;
  const namesOf = (fields: Field[]) => fields.map(({ name }) => name).concat(extra ?? []);
  const fields = sentFields(form);
  const required = namesOf(fields.filter(({ absence }) => absence !== "omitted"));
  return [{ form, keys: new Set(namesOf(fields)), required }];
}

/** The keys that can be the only one of a sent object, and so cannot name a wrapper. */
function loneKeysOf({ keys, required }: Outline): readonly string[] {
  if (required.length === 0) return [...keys];
  return required.length === 1 ? required : [];
}

/** Whether one required field, such as `kind`, has other values in each form. */
function isTagged(group: readonly Form[]): boolean {
  const tags = group.map(tagsOf);
  return [...(tags[0]?.keys() ?? [])].some((name) => {
    const values = tags.flatMap((tag) => tag.get(name) ?? []);
    return tags.every((tag) => tag.has(name)) && new Set(values).size === values.length;
  });
}

function tagsOf(form: Form): Map<string, unknown[]> {
  const tags = new Map<string, unknown[]>();
  for (const { name, isOptional, shape } of fieldsOf(form)) {
    const [only, other] = shape.forms;
    if (isOptional || other || only?.kind !== "scalar" || !only.schema.enum) continue;
    tags.set(name, itemsOf(only.schema.enum));
  }
  return tags;
}

function isSentAsItIs(start: Form): boolean {
  const reached = new Set([start]);
  for (const form of reached) {
    if (form.kind === "anything" || form.kind === "tuple") return false;
    if (form.kind === "struct" && (form.entries || form.fields.some(marksAbsence))) return false;
    for (const inner of usesOf(form).flatMap(({ shape }) => shape.forms)) reached.add(inner);
  }
  return true;
}

function marksAbsence({ isOptional, absence }: Field): boolean {
  return isOptional && absence !== "omitted";
}
