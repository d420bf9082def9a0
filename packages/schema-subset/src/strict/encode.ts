import { getOwn } from "@factgate/path/internal";
import { Check } from "typebox/schema";
import { entriesOf, itemsOf, typeOf } from "../json.js";
import { decodeForm, kindFor, type Misfit } from "./decode.js";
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
} from "./shape.js";

export interface Encoder {
  readonly misfit: Misfit;
  /** Each form of a union is tried, which would be exponential without remembering what it gave. */
  readonly known: Map<Shape, Map<unknown, unknown>>;
}

/** A value as it is sent. One that no form fits stays invalid. */
export function encode(shape: Shape, value: unknown, encoder: Encoder): unknown {
  const candidates = shape.forms.filter((form) => takes(form, value));
  const [first] = candidates;
  if (candidates.length < 2) return first ? encodeForm(first, value, encoder) : value;

  const known = encoder.known.get(shape) ?? new Map<unknown, unknown>();
  encoder.known.set(shape, known);
  if (!known.has(value)) known.set(value, bestOf(candidates, value, encoder));
  return known.get(value);
}

/** Prefers a form that loses nothing to one that drops undeclared keys. */
function bestOf(forms: readonly Form[], value: unknown, encoder: Encoder): unknown {
  const attempts = forms.map((form) => ({ form, sent: encodeForm(form, value, encoder) }));
  const valid = attempts.filter(({ form, sent }) => encoder.misfit(form, sent) === 0);
  const exact = valid.find(({ form, sent }) =>
    Check({ const: value }, decodeForm(form, sent, "#", encoder.misfit)),
  );
  return (exact ?? valid[0] ?? attempts[0])?.sent;
}

function takes(form: Form, value: unknown): boolean {
  if (form.kind === "anything") return true;
  if (form.kind === "scalar") return false;
  return typeOf(value) === (form.kind === "list" || form.kind === "tuple" ? "array" : "object");
}

export function encodeForm(form: Form, value: unknown, encoder: Encoder): unknown {
  const sent = encodeBareForm(form, value, encoder);
  return form.wrapper ? { [form.wrapper]: sent } : sent;
}

function encodeBareForm(form: Form, value: unknown, encoder: Encoder): unknown {
  switch (form.kind) {
    case "anything":
      return JSON.stringify(value);
    case "list":
      return itemsOf(value).map((item) => encode(form.item.shape, item, encoder));
    case "struct":
      return encodeStruct(form, value, encoder);
    case "tuple":
      return encodeTuple(form, itemsOf(value), encoder);
    default:
      return value;
  }
}

function encodeField(field: Field, value: unknown, encoder: Encoder): [string, unknown][] {
  const given = value === undefined ? [] : [encode(field.shape, value, encoder)];
  if (field.absence === "empty_list") return [[field.name, given]];
  if (field.absence === "omitted") return given.map((sent) => [field.name, sent]);
  if (value === undefined) return field.isOptional ? [[field.name, null]] : [];
  const [sent] = given;
  // A `null` that the original refuses must not pass for "absent", so it is boxed too.
  const boxes = isBoxed(field) || (field.isOptional && sent === null);
  return [[field.name, boxes ? { [BOX_KEY]: sent } : sent]];
}

function encodeStruct(form: Struct, value: unknown, encoder: Encoder): unknown {
  const fields = sentFields(form).flatMap((field) =>
    encodeField(field, getOwn(value, field.name), encoder),
  );
  if (!form.entries) return Object.fromEntries(fields);

  const { key: entriesKey, kinds } = form.entries;
  const declared = new Set(form.fields.map(({ name }) => name));
  const entries = entriesOf(value)
    .filter(([key, item]) => !declared.has(key) && item !== undefined)
    .map(([key, item]) => {
      const shape = kindFor(key, kinds)?.value.shape;
      return { key, value: shape ? encode(shape, item, encoder) : item };
    });
  return isBareMap(form) ? entries : Object.fromEntries([...fields, [entriesKey, entries]]);
}

function encodeTuple(form: Tuple, items: unknown[], encoder: Encoder): unknown {
  const sent = sentFields(form);
  const fields = sent.flatMap((field, index) => encodeField(field, items[index], encoder));
  const rest = items.slice(sent.length);
  if (form.rest) fields.push([REST_KEY, encodeBareForm(form.rest, rest, encoder)]);
  else if (rest.length > 0) fields.push([REST_KEY, rest]);
  return Object.fromEntries(fields);
}
