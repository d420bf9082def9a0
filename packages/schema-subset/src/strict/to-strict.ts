import { checkSchema } from "../check/check-schema.js";
import { isDeeperThan, isObject, type JsonSchema, own } from "../json.js";
import type { TargetOptions } from "../targets/targets.js";
import {
  compileValidator,
  MAX_VALUE_DEPTH,
  type Validator,
} from "../validate/compile-validator.js";
import { refuseLibrarySchema, SchemaError } from "../violation.js";
import { decodeForm, type Fits } from "./decode.js";
import { disambiguateUnion } from "./disambiguate-union.js";
import { encodeForm } from "./encode.js";
import { type Note, Notes } from "./notes.js";
import { readShapes } from "./read-shapes.js";
import { BOX_KEY, type Form, isBareMap, type Use } from "./shape.js";
import { type Written, writeSchema } from "./write-schema.js";

/** A schema in the subset, and the way between its values and the original's. */
export interface Strict {
  readonly schema: JsonSchema;
  /** A value of the original schema, as the strict one has it. */
  readonly encode: (value: unknown) => unknown;
  /** An answer that fits the strict schema, in the original shape. It may throw a `SchemaError`. */
  readonly decode: (answer: unknown) => unknown;
  readonly notes: Note[];
}

const unchanged = (value: unknown): unknown => value;

/** Rewrites a schema (draft 4 to 2020-12, or OpenAPI's) into the subset, or throws a `SchemaError`. */
export function toStrict(original: unknown, _options: TargetOptions = {}): Strict {
  refuseLibrarySchema(original);
  if (isObject(original) && checkSchema(original).length === 0) {
    return { schema: structuredClone(original), encode: unchanged, decode: unchanged, notes: [] };
  }
  if (!isObject(original) && original !== true) {
    throw new SchemaError("not_a_schema", "#", "A schema is a JSON object.");
  }

  const notes = new Notes();
  const { root, shapes } = readShapes(original, notes);
  for (const shape of shapes) disambiguateUnion(shape, notes);
  const { form, isWrapped } = rootFormOf(root, notes);
  const written = writeWithinLimits(form, notes);
  const fits = createFits(written);
  return {
    schema: structuredClone(written.schema),
    notes: notes.list(),
    encode: (value) => {
      if (!isWrapped && !isObject(value)) return value;
      const whole = withinDepth(isWrapped ? { [BOX_KEY]: value } : value);
      return encodeForm(form, whole, { fits, known: new Map() });
    },
    decode: (answer) => {
      const value = decodeForm(form, withinDepth(answer), "#", fits);
      return isWrapped ? own(value, BOX_KEY) : value;
    },
  };
}

function rootFormOf(root: Use, notes: Notes): { form: Form; isWrapped: boolean } {
  const [only, other] = root.shape.forms;
  if (!only) throw new SchemaError("not_a_schema", "#", "No value can satisfy this schema.");
  if (!other && only.kind === "struct" && !isBareMap(only)) {
    const about = { ...only.about, ...root.shape.about, ...root.about };
    return { form: { ...only, about }, isWrapped: false };
  }
  notes.changed("#", `The root is wrapped in an object, under "${BOX_KEY}".`);
  const fields = [{ ...root, name: BOX_KEY, isOptional: false }];
  return { form: { kind: "struct", fields }, isWrapped: true };
}

function writeWithinLimits(root: Form, notes: Notes): Written {
  const whole = writeSchema(root, true);
  if (checkSchema(whole.schema).length === 0) return whole;

  const bare = writeSchema(root, false);
  const [violation] = checkSchema(bare.schema);
  if (violation) throw new SchemaError("too_large", "#", violation.message);
  notes.changed("#", "Titles, descriptions and examples are dropped to fit the size limit.");
  return bare;
}

function createFits({ schema, forms }: Written): Fits {
  const validators = new Map<Form, Validator>();
  return (form, sent) => {
    const validate =
      validators.get(form) ?? compileValidator({ ...forms.get(form), $defs: schema.$defs });
    validators.set(form, validate);
    return validate(sent).length === 0;
  };
}

function withinDepth(value: unknown): unknown {
  if (!isDeeperThan(value, MAX_VALUE_DEPTH)) return value;
  throw new SchemaError("too_large", "#", `The value is over ${MAX_VALUE_DEPTH} levels deep.`);
}
