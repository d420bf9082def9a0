import type { JsonSchema } from "../json.js";
import type { Provider } from "../targets/targets.js";
import type { Notes } from "./notes.js";
import type { Subschema } from "./subschema.js";

// What a schema says, reduced to what the subset can carry. The strict schema is written from it,
// and `encode` and `decode` follow it. Shapes may refer to each other in cycles.

/** A value that takes one of several forms. With no form, nothing is valid. */
export interface Shape {
  readonly path: string;
  forms: Form[];
  /** Title, description and the like. */
  about: JsonSchema;
}

/** A shape in one place, which may describe it in its own way. */
export interface Use {
  shape: Shape;
  readonly about: JsonSchema;
}

export type Form = (Scalar | Anything | Media | List | Struct | Tuple) & {
  about?: JsonSchema;
  /** Set if the form is sent inside an object with this one key, to tell it from a similar one. */
  wrapper?: string;
  /** Constraints that are not written. A rewrite for a provider says them in words. */
  leftOut?: JsonSchema[];
  /** What the value must look like, if this form replaces others that a provider would refuse. */
  sketch?: string;
};

export interface Scalar {
  readonly kind: "scalar";
  readonly schema: JsonSchema & { readonly type: string };
}

/** Sent as JSON text. */
export interface Anything {
  readonly kind: "anything";
  /** The shape that this replaces. */
  readonly standsFor?: Shape;
}

export interface Media {
  readonly kind: "media";
}

export interface List {
  readonly kind: "list";
  readonly item: Use;
  readonly limits: JsonSchema;
}

/** An object. If it has entries and no fields, it is sent as the bare list of entries. */
export interface Struct {
  readonly kind: "struct";
  readonly fields: readonly Field[];
  readonly entries?: {
    readonly key: string;
    /** The first whose pattern fits a key holds its value. */
    readonly kinds: readonly EntryKind[];
    readonly limits: JsonSchema;
  };
}

export interface EntryKind {
  readonly pattern?: RegExp;
  readonly key: Use;
  readonly value: Use;
}

/** A list that is sent as an object, with a field for each position. */
export interface Tuple {
  readonly kind: "tuple";
  readonly fields: readonly Field[];
  readonly rest?: Form & List;
}

/** An absent optional field is sent as `null`. If `null` is a value too, values are sent boxed. */
export interface Field extends Use {
  readonly name: string;
  readonly path: string;
  readonly isOptional: boolean;
  /** Set if absence is sent in another way. With `empty_list`, a value is the only item of a list. */
  absence?: "omitted" | "empty_list";
}

export const BOX_KEY = "value";
export const REST_KEY = "rest";

/** What the readers of each type need. */
export interface Reader {
  readonly notes: Notes;
  readonly provider: Provider | undefined;
  /** The shape that satisfies all of the subschemas. Its forms are filled in later. */
  readonly use: (subschemas: readonly Subschema[], path: string) => Use;
}

export function isBoxed({ isOptional, absence, shape }: Field): boolean {
  if (!isOptional || absence) return false;
  return shape.forms.some((form) => form.kind === "scalar" && form.schema.type === "null");
}

/** A shape and all that it leads to, the nearest first. */
export function reachedFrom(root: Shape): Shape[] {
  const reached = new Set([root]);
  for (const { forms } of reached) {
    for (const { shape } of forms.flatMap(usesOf)) reached.add(shape);
  }
  return [...reached];
}

export function fieldsOf(form: Form): Field[] {
  return form.kind === "struct" || form.kind === "tuple" ? sentFields(form) : [];
}

export function optionalFieldsOf(root: Shape): Field[] {
  const fields = reachedFrom(root).flatMap(({ forms }) => forms.flatMap(fieldsOf));
  return fields.filter(({ isOptional }) => isOptional);
}

/** How many unions it takes to write a shape, without the shapes that it uses. */
export function unionsIn({ forms }: Shape): number {
  const maps = forms.filter((form) => form.kind === "struct" && form.entries?.kinds[1]);
  return Number(forms.length > 1) + maps.length;
}

/** An optional field that can hold nothing has no place in the rewrite. */
export function sentFields({ fields }: Struct | Tuple): Field[] {
  return fields.filter(({ isOptional, shape }) => !isOptional || shape.forms.length > 0);
}

export function isBareMap(form: Struct): boolean {
  return form.entries !== undefined && form.fields.length === 0;
}

export function usesOf(form: Form): readonly Use[] {
  switch (form.kind) {
    case "list":
      return [form.item];
    case "struct":
      return [
        ...form.fields,
        ...(form.entries?.kinds.flatMap(({ key, value }) => [key, value]) ?? []),
      ];
    case "tuple":
      return form.rest ? [...form.fields, form.rest.item] : form.fields;
    default:
      return [];
  }
}
