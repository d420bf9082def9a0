import type { JsonSchema } from "../json.js";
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
  readonly shape: Shape;
  readonly about: JsonSchema;
}

export type Form = (Scalar | Anything | Media | List | Struct | Tuple) & {
  about?: JsonSchema;
  /** Set if the form is sent inside an object with this one key, to tell it from a similar one. */
  wrapper?: string;
};

export interface Scalar {
  readonly kind: "scalar";
  readonly schema: JsonSchema & { readonly type: string };
}

/** Sent as JSON text. */
export interface Anything {
  readonly kind: "anything";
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
  readonly rest?: List;
}

/** An absent optional field is sent as `null`. If `null` is a value too, values are sent boxed. */
export interface Field extends Use {
  readonly name: string;
  readonly isOptional: boolean;
}

export const BOX_KEY = "value";
export const REST_KEY = "rest";

/** What the readers of each type need. */
export interface Reader {
  readonly notes: Notes;
  /** The shape that satisfies all of the subschemas. Its forms are filled in later. */
  readonly use: (subschemas: readonly Subschema[], path: string) => Use;
}

export function isBoxed({ isOptional, shape }: Field): boolean {
  return (
    isOptional && shape.forms.some((form) => form.kind === "scalar" && form.schema.type === "null")
  );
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

/** `stem`, or the first of `stem_2`, `stem_3`… that is not taken. */
export function freeName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem}_${number}`;
  return name;
}
