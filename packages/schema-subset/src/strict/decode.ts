import { isObject, itemsOf, own, typeOf } from "../json.js";
import { pointerTo } from "../pointer.js";
import { SchemaError } from "../violation.js";
import {
  BOX_KEY,
  type EntryKind,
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

/** Whether a sent value is valid as a form. */
export type Fits = (form: Form, sent: unknown) => boolean;

/** A sent value in its original shape. What does not have the strict shape is left as it is. */
export function decode({ forms }: Shape, sent: unknown, path: string, fits: Fits): unknown {
  const candidates = forms.filter((form) => sentTypeOf(form) === typeOf(sent));
  const form = candidates.length > 1 ? candidates.find((one) => fits(one, sent)) : candidates[0];
  return form ? decodeForm(form, sent, path, fits) : sent;
}

export function decodeForm(form: Form, outer: unknown, at: string, fits: Fits): unknown {
  const sent = form.wrapper ? own(outer, form.wrapper) : outer;
  const path = form.wrapper ? pointerTo(at, form.wrapper) : at;
  switch (form.kind) {
    case "anything":
      return parseText(String(sent), path);
    case "list":
      return itemsOf(sent).map((item, index) =>
        decode(form.item.shape, item, pointerTo(path, index), fits),
      );
    case "struct":
      return decodeStruct(form, sent, path, fits);
    case "tuple":
      return decodeTuple(form, sent, path, fits);
    default:
      return sent;
  }
}

export function kindFor(key: string, kinds: readonly EntryKind[]): EntryKind | undefined {
  return kinds.find(({ pattern }) => pattern?.test(key) ?? true) ?? kinds[0];
}

function sentTypeOf(form: Form): string {
  if (form.wrapper) return "object";
  if (form.kind === "scalar") return form.schema.type.replace("integer", "number");
  if (form.kind === "anything") return "string";
  return form.kind === "list" || (form.kind === "struct" && isBareMap(form)) ? "array" : "object";
}

function parseText(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new SchemaError("invalid_answer", path, "This string must hold JSON text.");
  }
}

function decodeField(field: Field, object: unknown, at: string, fits: Fits): unknown {
  const sent = own(object, field.name);
  if (field.isOptional && sent === null) return undefined;
  const path = pointerTo(at, field.name);
  if (!isBoxed(field)) return decode(field.shape, sent, path, fits);
  return decode(field.shape, own(sent, BOX_KEY), pointerTo(path, BOX_KEY), fits);
}

function decodeStruct(form: Struct, sent: unknown, path: string, fits: Fits): unknown {
  const decoded = new Map(
    sentFields(form).map((field) => [field.name, decodeField(field, sent, path, fits)]),
  );
  if (form.entries) {
    const at = isObject(sent) ? pointerTo(path, form.entries.key) : path;
    const entries = itemsOf(isObject(sent) ? own(sent, form.entries.key) : sent);
    for (const [index, entry] of entries.entries()) {
      const key = String(own(entry, "key"));
      if (decoded.has(key)) {
        throw new SchemaError("invalid_answer", pointerTo(at, index), "This key is given twice.");
      }
      const shape = kindFor(key, form.entries.kinds)?.value.shape;
      decoded.set(
        key,
        shape && decode(shape, own(entry, "value"), pointerTo(at, index, "value"), fits),
      );
    }
  }
  return Object.fromEntries([...decoded].filter(([, value]) => value !== undefined));
}

function decodeTuple(form: Tuple, sent: unknown, path: string, fits: Fits): unknown[] {
  const items = sentFields(form).map((field) => decodeField(field, sent, path, fits));
  const rest =
    form.rest && decodeForm(form.rest, own(sent, REST_KEY), pointerTo(path, REST_KEY), fits);
  const all = items.concat(itemsOf(rest));
  const given = all.slice(0, all.findLastIndex((item) => item !== undefined) + 1);
  if (!given.includes(undefined)) return given;
  throw new SchemaError(
    "invalid_answer",
    path,
    "A position is null although a later one is given.",
  );
}
