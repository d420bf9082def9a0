import { getOwn, isObject } from "@factgate/path/internal";
import { checkSchema } from "../check/check-schema.js";
import type { JsonSchema } from "../json.js";
import type { Provider } from "../targets/targets.js";
import { compileValidator, type Validator } from "../validate/compile-validator.js";
import { distanceOf } from "../validate/find-faults.js";
import { withinDepth } from "../value-depth.js";
import { SchemaError } from "../violation.js";
import { decodeForm, isBox, type Misfit } from "./decode.js";
import { disambiguateUnion } from "./disambiguate-union.js";
import { encodeForm } from "./encode.js";
import { describeFor } from "./fit/describe.js";
import { fitToProvider } from "./fit/fit-to-provider.js";
import type { Notes } from "./notes.js";
import { readShapes } from "./read-shapes.js";
import {
  BOX_KEY,
  type Form,
  isBareMap,
  isBoxed,
  optionalFieldsOf,
  reachedFrom,
  type Use,
} from "./shape.js";
import { type Written, writeSchema } from "./write-schema.js";

export interface Rewrite {
  readonly schema: JsonSchema;
  readonly encode: (value: unknown) => unknown;
  readonly decode: (answer: unknown) => unknown;
}

/** Reads a JSON Schema into shapes, fits them to the provider if there is one, and writes them. */
export function rewrite(original: unknown, provider: Provider | undefined, notes: Notes): Rewrite {
  const root = readShapes(original, provider, notes);
  if (provider) fitToProvider(root.shape, provider, notes);
  for (const shape of reachedFrom(root.shape)) disambiguateUnion(shape, notes);
  for (const { path } of optionalFieldsOf(root.shape).filter(isBoxed)) {
    notes.changed(path, `As null means absent, a given value is sent as { "${BOX_KEY}": … }.`);
  }
  const { form, isWrapped } = rootFormOf(root, notes);
  const written = provider ? writeFor(provider, form, notes) : writeWithinLimits(form, notes);
  const misfit = createMisfit(written);
  return {
    schema: written.schema,
    encode: (value) => {
      if (!isWrapped && !isObject(value)) return value;
      const whole = withinDepth(isWrapped ? { [BOX_KEY]: value } : value);
      return encodeForm(form, whole, { misfit, known: new Map() });
    },
    decode: (answer) => {
      if (isWrapped && !isBox(answer, BOX_KEY)) return answer;
      const value = decodeForm(form, withinDepth(answer), "#", misfit);
      return isWrapped ? getOwn(value, BOX_KEY) : value;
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
  const fields = [{ ...root, name: BOX_KEY, path: "#", isOptional: false }];
  return { form: { kind: "struct", fields }, isWrapped: true };
}

function writeWithinLimits(root: Form, notes: Notes): Written {
  const whole = writeSchema(root, { keepsAnnotations: true, notes });
  if (checkSchema(whole.schema).length === 0) return whole;

  const bare = writeSchema(root, { keepsAnnotations: false, notes });
  const [violation] = checkSchema(bare.schema);
  if (violation) throw new SchemaError("too_large", "#", violation.message);
  notes.changed("#", "Titles, descriptions and examples are dropped to fit the size limit.");
  return bare;
}

function writeFor(provider: Provider, root: Form, notes: Notes): Written {
  const written = writeSchema(root, { keepsAnnotations: true, notes, provider });
  const schema = describeFor(written.schema, provider);
  const [violation] = checkSchema(schema, { target: provider.name });
  if (violation) throw new SchemaError("too_large", violation.path, violation.message);
  return { ...written, schema };
}

function createMisfit({ schema, forms }: Written): Misfit {
  const validators = new Map<Form, Validator>();
  return (form, sent) => {
    const validate =
      validators.get(form) ?? compileValidator({ ...forms.get(form), $defs: schema.$defs });
    validators.set(form, validate);
    return distanceOf(validate(sent).map((one) => ({ ...one, path: one.path.slice(1) })));
  };
}
