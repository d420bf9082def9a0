import { MAX_DEPTH } from "../check/limits.js";
import type { JsonSchema } from "../json.js";
import { MEDIA_REF } from "../media.js";
import type { Provider } from "../targets/targets.js";
import { remarkOn } from "./fit/describe.js";
import { createNamer, type Namer, stemOf } from "./names.js";
import type { Notes } from "./notes.js";
import {
  BOX_KEY,
  type Field,
  type Form,
  isBareMap,
  isBoxed,
  REST_KEY,
  type Shape,
  type Struct,
  sentFields,
  type Tuple,
  type Use,
  unionsIn,
  usesOf,
} from "./shape.js";

export interface Written {
  readonly schema: JsonSchema;
  /** The schema of each form as it is sent. Its references are to the root's `$defs`. */
  readonly forms: ReadonlyMap<Form, JsonSchema>;
}

interface Style {
  readonly keepsAnnotations: boolean;
  readonly notes: Notes;
  /** With a provider, what a schema cannot say is written as a `$comment`, for `describeFor`. */
  readonly provider?: Provider;
}

interface Writer extends Style {
  readonly maxDepth: number;
  readonly shared: ReadonlySet<Shape>;
  /** The shapes that go to `$defs`. Writing one may add others. */
  readonly definitions: Namer;
  readonly forms: Map<Form, JsonSchema>;
}

const NULL = { type: "null" };
const JSON_TEXT = { type: "string", description: "Any JSON value, written as JSON text." };
const NOTHING = { type: "string", minLength: 1, maxLength: 0 };
const NOTHING_IN_WORDS = { type: "null", $comment: "No value is allowed here." };
const SKETCHED_TEXT = { type: "string", contentMediaType: "application/json" };
const AT_MOST_ONE = "A list of one item, or an empty list if there is no value.";

/** The strict schema whose root is `root`, which must be sent as an object. */
export function writeSchema(root: Form, style: Style): Written {
  const { provider } = style;
  const writer: Writer = {
    ...style,
    // A provider may need one level more, to put a description beside a reference.
    maxDepth: provider ? provider.limits.depth - 1 : MAX_DEPTH,
    shared: sharedShapes(root, Number.isFinite(provider?.limits.unions)),
    definitions: createNamer(stemOf),
    forms: new Map(),
  };
  const schema = writeForm(root, "#", 0, writer);
  const definitions: [string, JsonSchema][] = [];
  for (const [shape, name] of writer.definitions.named) {
    definitions.push([name, writeShape(shape, 1, writer)]);
  }
  if (definitions.length === 0) return { schema, forms: writer.forms };
  return { schema: { ...schema, $defs: Object.fromEntries(definitions) }, forms: writer.forms };
}

/** Shapes that are used twice, as any on a cycle is, and are too large to repeat. */
function sharedShapes(root: Form, countsUnions: boolean): Set<Shape> {
  const seen = new Set<Shape>();
  const shared = new Set<Shape>();
  const isSmall = (form: Form) =>
    usesOf(form).length === 0 && !form.sketch && !(form.kind === "scalar" && form.schema.enum);
  const isCostly = (shape: Shape) =>
    !shape.forms.every(isSmall) || (countsUnions && unionsIn(shape) > 0);
  const pending = [...usesOf(root)];
  for (const { shape } of pending) {
    if (!seen.has(shape)) for (const use of shape.forms.flatMap(usesOf)) pending.push(use);
    else if (isCostly(shape)) shared.add(shape);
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

function writeUse(use: Use | Field, depth: number, writer: Writer): JsonSchema {
  const { shape, about } = use;
  const path = "path" in use ? use.path : shape.path;
  if (!writer.shared.has(shape) && depth + heightOf(shape) <= writer.maxDepth) {
    return annotated(writeShape(shape, depth, writer), about, path, writer);
  }
  const name = writer.definitions.nameOf(shape);
  return annotated({ $ref: `#/$defs/${name}` }, about, path, writer);
}

function writeShape({ forms, about, path }: Shape, depth: number, writer: Writer): JsonSchema {
  const branches = forms.map((form) =>
    writeForm(form, path, depth + Number(forms.length > 1), writer),
  );
  const nothing = writer.provider ? NOTHING_IN_WORDS : NOTHING;
  const schema = branches.length > 1 ? { anyOf: branches } : (branches[0] ?? nothing);
  return annotated(schema, about, path, writer);
}

function writeForm(form: Form, path: string, depth: number, writer: Writer): JsonSchema {
  const bare = writeBareForm(form, depth + (form.wrapper ? 1 : 0), writer);
  const schema = annotated(
    form.wrapper ? closed([[form.wrapper, bare]]) : bare,
    form.about,
    path,
    writer,
  );
  writer.forms.set(form, schema);
  return schema;
}

function writeBareForm(form: Form, depth: number, writer: Writer): JsonSchema {
  const schema = writeKeywords(form, depth, writer);
  return writer.provider ? { ...schema, $comment: remarkOn(form) } : schema;
}

function writeKeywords(form: Form, depth: number, writer: Writer): JsonSchema {
  switch (form.kind) {
    case "scalar":
      return form.schema;
    case "anything":
      return form.sketch ? SKETCHED_TEXT : JSON_TEXT;
    case "media":
      return { $ref: MEDIA_REF };
    case "list":
      return { type: "array", items: writeUse(form.item, depth + 1, writer), ...form.limits };
    case "struct":
      return isBareMap(form) ? writeEntries(form, depth, writer) : writeObject(form, depth, writer);
    case "tuple":
      return writeObject(form, depth, writer);
  }
}

function writeObject(form: Struct | Tuple, depth: number, writer: Writer): JsonSchema {
  const fields = sentFields(form);
  const properties = fields.map((field) => writeField(field, depth + 1, writer));
  if (form.kind === "tuple" && form.rest) {
    properties.push([REST_KEY, writeBareForm(form.rest, depth + 1, writer)]);
  } else if (form.kind === "struct" && form.entries) {
    properties.push([form.entries.key, writeEntries(form, depth + 1, writer)]);
  }
  const required = properties.filter((_, index) => fields[index]?.absence !== "omitted");
  return { ...closed(properties), required: required.map(([name]) => name) };
}

function writeField(field: Field, depth: number, writer: Writer): [string, JsonSchema] {
  if (!field.isOptional || field.absence === "omitted") {
    return [field.name, writeUse(field, depth, writer)];
  }
  if (field.absence === "empty_list") {
    const items = writeUse(field, depth + 1, writer);
    return [field.name, { type: "array", items, description: AT_MOST_ONE }];
  }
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

function annotated(
  schema: JsonSchema,
  about: JsonSchema | undefined,
  path: string,
  { keepsAnnotations, provider, notes }: Writer,
): JsonSchema {
  if (!about || !keepsAnnotations) return schema;
  const result = withAnnotations(schema, about);
  for (const keyword of Object.keys(about)) {
    if (!(keyword in result)) notes.changed(path, `${keyword} is dropped.`);
    else if (provider && !provider.keywords.includes(keyword)) {
      notes.changed(path, `${keyword} is only said in the description.`);
    }
  }
  return result;
}

function withAnnotations(schema: JsonSchema, about: JsonSchema): JsonSchema {
  const { default: _default, examples: _examples, ...words } = about;
  if (String(schema.description).endsWith(JSON_TEXT.description)) {
    const description = [words.description, JSON_TEXT.description].filter(Boolean).join(" ");
    return { ...schema, ...words, description };
  }
  // A default or an example is in the original shape, which only a scalar is sure to keep.
  const isScalar =
    typeof schema.type === "string" &&
    !(schema.properties ?? schema.items ?? schema.contentMediaType);
  return { ...schema, ...(isScalar ? about : words) };
}
