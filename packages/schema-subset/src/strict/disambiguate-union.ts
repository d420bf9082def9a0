import { itemsOf } from "../json.js";
import type { Notes } from "./notes.js";
import {
  type Form,
  freeName,
  isBareMap,
  REST_KEY,
  type Shape,
  sentFields,
  usesOf,
} from "./shape.js";

/**
 * Wraps the forms of a union that would look alike when sent but are decoded differently. An empty
 * map and an empty list, for one, would both be `[]`.
 */
export function disambiguateUnion(shape: Shape, notes: Notes): void {
  if (shape.forms.length < 2) return;
  const groups = new Map<string, Form[]>();
  for (const form of shape.forms.filter(({ kind }) => kind !== "scalar" && kind !== "media")) {
    const outline = outlineOf(form);
    groups.set(outline, [...(groups.get(outline) ?? []), form]);
  }
  const taken = new Set(groups.keys());
  for (const group of groups.values()) {
    if (group.length < 2 || isTagged(group) || group.every(isSentAsItIs)) continue;
    notes.changed(shape.path, "Branches that would look alike are each wrapped in an object.");
    for (const form of group) {
      form.wrapper = freeName("option", (name) => taken.has(JSON.stringify([name])));
      taken.add(JSON.stringify([form.wrapper]));
    }
  }
}

/** Sent objects are closed and have every key, so those with different keys never overlap. */
function outlineOf(form: Form): string {
  if (form.kind !== "tuple" && (form.kind !== "struct" || isBareMap(form))) return "list";
  const extra = form.kind === "tuple" ? form.rest && REST_KEY : form.entries?.key;
  const names = sentFields(form).map(({ name }) => name);
  return JSON.stringify([...names, ...(extra ? [extra] : [])].sort());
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
  const fields = form.kind === "struct" || form.kind === "tuple" ? form.fields : [];
  const tags = new Map<string, unknown[]>();
  for (const { name, isOptional, shape } of fields) {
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
    if (form.kind === "struct" && (form.entries || form.fields.some((one) => one.isOptional)))
      return false;
    for (const inner of usesOf(form).flatMap(({ shape }) => shape.forms)) reached.add(inner);
  }
  return true;
}
