import { MAX_DEPTH } from "../check/limits.js";
import type { JsonSchema } from "../json.js";
import { MEDIA_REF } from "../media.js";
import {
  BOX_KEY,
  type Field,
  type Form,
  freeName,
  isBareMap,
  isBoxed,
  REST_KEY,
  type Shape,
  type Struct,
  sentFields,
  type Use,
  usesOf,
} from "./shape.js";

export interface Written {
  readonly schema: JsonSchema;
  /** The schema of each form as it is sent. Its references are to the root's `$defs`. */
  readonly forms: ReadonlyMap<Form, JsonSchema>;
}

interface Writer {
  readonly keepsAnnotations: boolean;
  readonly shared: ReadonlySet<Shape>;
  /** The shapes that go to `$defs`, which grow while they are written. */
  readonly names: Map<Shape, string>;
  readonly taken: Set<string>;
  readonly forms: Map<Form, JsonSchema>;
}

const NULL = { type: "null" };
const JSON_TEXT = { type: "string", description: "Any JSON value, written as JSON text." };
const NOTHING = { type: "string", minLength: 1, maxLength: 0 };

/** The strict schema whose root is `root`, which must be sent as an object. */
export function writeSchema(root: Form, keepsAnnotations: boolean): Written {
  const shared = sharedShapes(root);
  const writer: Writer = {
    keepsAnnotations,
    shared,
    names: new Map(),
    taken: new Set(),
    forms: new Map(),
  };
  const schema = writeForm(root, 0, writer);
  const definitions: [string, JsonSchema][] = [];
  for (const [shape, name] of writer.names) definitions.push([name, writeShape(shape, 1, writer)]);
  if (definitions.length === 0) return { schema, forms: writer.forms };
  return { schema: { ...schema, $defs: Object.fromEntries(definitions) }, forms: writer.forms };
}

/** Shapes that are used twice, as any on a cycle is, and are too large to repeat. */
function sharedShapes(root: Form): Set<Shape> {
  const [seen, shared] = [new Set<Shape>(), new Set<Shape>()];
  const isSmall = (form: Form) =>
    usesOf(form).length === 0 && !(form.kind === "scalar" && form.schema.enum);
  const pending = [...usesOf(root)];
  for (const { shape } of pending) {
    if (!seen.has(shape)) for (const use of shape.forms.flatMap(usesOf)) pending.push(use);
    else if (!shape.forms.every(isSmall)) shared.add(shape);
    seen.add(shape);
  }
  return shared;
}

/** The most levels that a shape puts between itself and the shapes that it uses. */
function heightOf({ forms }: Shape): number {
  const heights = forms.map((form) => {
    const base = form.wrapper ? 1 : 0;
    if (form.kind === "struct" && form.entries) return base + 4;
    if (form.kind !== "struct" && form.kind !== "tuple") return base + Number(form.kind === "list");
    return base + (form.fields.some(isBoxed) ? 3 : 2);
  });
  return Number(forms.length > 1) + Math.max(0, ...heights);
}

function writeUse({ shape, about }: Use, depth: number, writer: Writer): JsonSchema {
  if (!writer.shared.has(shape) && depth + heightOf(shape) <= MAX_DEPTH) {
    return annotated(writeShape(shape, depth, writer), about, writer);
  }
  const stem = shape.path.slice(shape.path.lastIndexOf("/") + 1).replace(/\W/g, "") || "Root";
  const name = writer.names.get(shape) ?? freeName(stem, (one) => writer.taken.has(one));
  writer.names.set(shape, name);
  writer.taken.add(name);
  return annotated({ $ref: `#/$defs/${name}` }, about, writer);
}

function writeShape({ forms, about }: Shape, depth: number, writer: Writer): JsonSchema {
  const branches = forms.map((form) => writeForm(form, depth + Number(forms.length > 1), writer));
  const schema = branches.length > 1 ? { anyOf: branches } : (branches[0] ?? NOTHING);
  return annotated(schema, about, writer);
}

function writeForm(form: Form, depth: number, writer: Writer): JsonSchema {
  const bare = writeBareForm(form, depth + (form.wrapper ? 1 : 0), writer);
  const schema = annotated(
    form.wrapper ? closed([[form.wrapper, bare]]) : bare,
    form.about,
    writer,
  );
  writer.forms.set(form, schema);
  return schema;
}

function writeBareForm(form: Form, depth: number, writer: Writer): JsonSchema {
  switch (form.kind) {
    case "scalar":
      return form.schema;
    case "anything":
      return JSON_TEXT;
    case "media":
      return { $ref: MEDIA_REF };
    case "list":
      return { type: "array", items: writeUse(form.item, depth + 1, writer), ...form.limits };
    default: {
      if (form.kind === "struct" && isBareMap(form)) return writeEntries(form, depth, writer);
      const properties = sentFields(form).map((field) => writeField(field, depth + 1, writer));
      if (form.kind === "tuple" && form.rest) {
        properties.push([REST_KEY, writeBareForm(form.rest, depth + 1, writer)]);
      } else if (form.kind === "struct" && form.entries) {
        properties.push([form.entries.key, writeEntries(form, depth + 1, writer)]);
      }
      return closed(properties);
    }
  }
}

function writeField(field: Field, depth: number, writer: Writer): [string, JsonSchema] {
  if (!field.isOptional) return [field.name, writeUse(field, depth, writer)];
  if (!isBoxed(field)) return [field.name, orNull(writeUse(field, depth + 1, writer))];
  const box = closed([[BOX_KEY, writeUse(field, depth + 2, writer)]]);
  return [field.name, { anyOf: [box, { ...NULL, description: "Not given." }] }];
}

function writeEntries({ entries }: Struct, depth: number, writer: Writer): JsonSchema {
  const kinds = (entries?.kinds ?? []).map(({ key, value }) =>
    closed([
      ["key", writeUse(key, depth + 3, writer)],
      ["value", writeUse(value, depth + 3, writer)],
    ]),
  );
  return {
    type: "array",
    items: kinds.length > 1 ? { anyOf: kinds } : kinds[0],
    ...entries?.limits,
  };
}

function orNull(schema: JsonSchema): JsonSchema {
  if (Array.isArray(schema.anyOf)) return { ...schema, anyOf: [...schema.anyOf, NULL] };
  const isPlainScalar = !schema.$ref && !schema.enum && !schema.properties && !schema.items;
  if (isPlainScalar) return { ...schema, type: [schema.type, "null"] };
  const { description, ...rest } = schema;
  return { anyOf: [rest, NULL], ...(description !== undefined && { description }) };
}

function closed(properties: [string, JsonSchema][]): JsonSchema {
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    required: properties.map(([name]) => name),
    additionalProperties: false,
  };
}

function annotated(schema: JsonSchema, about: JsonSchema | undefined, writer: Writer): JsonSchema {
  if (!about || !writer.keepsAnnotations) return schema;
  const { default: _default, examples: _examples, ...words } = about;
  if (String(schema.description).endsWith(JSON_TEXT.description)) {
    const description = [words.description, JSON_TEXT.description].filter(Boolean).join(" ");
    return { ...schema, ...words, description };
  }
  // A default or an example is in the original shape, which only a scalar is sure to keep.
  const isScalar = typeof schema.type === "string" && !schema.properties && !schema.items;
  return { ...schema, ...(isScalar ? about : words) };
}
