import { parseJson } from "@factgate/path";
import { getOwn, isObject, pointerTo } from "@factgate/path/internal";
import { entriesOf, isString, itemsOf, typeOf } from "../json.js";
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

/** How far a sent value is from being valid as a form. It is 0 for one that fits. */
export type Misfit = (form: Form, sent: unknown) => number;

/** A sent value in its original shape. What does not have the strict shape is left as it is. */
export function decode({ forms }: Shape, sent: unknown, path: string, misfit: Misfit): unknown {
  const candidates = forms.filter((form) => looksLike(form, sent));
  const form = candidates.length > 1 ? closest(candidates, sent, misfit) : candidates[0];
  return form ? decodeForm(form, sent, path, misfit) : sent;
}

export function decodeForm(form: Form, outer: unknown, at: string, misfit: Misfit): unknown {
  const sent = form.wrapper ? getOwn(outer, form.wrapper) : outer;
  const path = form.wrapper ? pointerTo(at, form.wrapper) : at;
  if (typeOf(sent) !== sentTypeOf(form)) return sent;
  switch (form.kind) {
    case "anything":
      return parseText(String(sent), path);
    case "list":
      return itemsOf(sent).map((item, index) =>
        decode(form.item.shape, item, pointerTo(path, index), misfit),
      );
    case "struct":
      return decodeStruct(form, sent, path, misfit);
    case "tuple":
      return decodeTuple(form, sent, path, misfit);
    default:
      return sent;
  }
}

export function kindFor(key: string, kinds: readonly EntryKind[]): EntryKind | undefined {
  return kinds.find(({ pattern }) => pattern?.test(key) ?? true) ?? kinds[0];
}

/** Whether a value is an object with this key and no other. */
export function isBox(sent: unknown, key: string): boolean {
  return getOwn(sent, key) !== undefined && entriesOf(sent).length === 1;
}

/** The first form that fits. An invalid value is decoded too, so that its faults can be told. */
function closest(forms: readonly Form[], sent: unknown, misfit: Misfit): Form | undefined {
  let best: { form: Form; distance: number } | undefined;
  for (const form of forms) {
    const distance = misfit(form, sent);
    if (distance === 0) return form;
    if (!best || distance < best.distance) best = { form, distance };
  }
  return best?.form;
}

function looksLike(form: Form, sent: unknown): boolean {
  return form.wrapper ? isBox(sent, form.wrapper) : sentTypeOf(form) === typeOf(sent);
}

function sentTypeOf(form: Form): string {
  if (form.kind === "scalar") return form.schema.type.replace("integer", "number");
  if (form.kind === "anything") return "string";
  return form.kind === "list" || (form.kind === "struct" && isBareMap(form)) ? "array" : "object";
}

function parseText(text: string, path: string): unknown {
  try {
    return parseJson(text);
  } catch {
    throw new SchemaError("invalid_answer", path, "This string must hold JSON text.");
  }
}

function decodeField(field: Field, object: unknown, at: string, misfit: Misfit): unknown {
  const sent = getOwn(object, field.name);
  const path = pointerTo(at, field.name);
  if (field.absence === "empty_list" && Array.isArray(sent)) {
    if (sent.length <= 1) return decode(field.shape, sent[0], pointerTo(path, 0), misfit);
    throw new SchemaError("invalid_answer", path, "This list must have at most one item.");
  }
  if (field.isOptional && !field.absence && sent === null) return undefined;
  if (!isBoxed(field) || !isBox(sent, BOX_KEY)) return decode(field.shape, sent, path, misfit);
  return decode(field.shape, getOwn(sent, BOX_KEY), pointerTo(path, BOX_KEY), misfit);
}

function decodeStruct(form: Struct, sent: unknown, path: string, misfit: Misfit): unknown {
  const { key: entriesKey, kinds = [] } = form.entries ?? {};
  const inObject = isObject(sent) && entriesKey !== undefined;
  const listed = inObject ? getOwn(sent, entriesKey) : sent;
  const entries = Array.isArray(listed) && listed.every(isEntry) ? listed : undefined;
  if (!entries && !isObject(sent)) return sent;

  const decoded = new Map(
    sentFields(form).map((field) => [field.name, decodeField(field, sent, path, misfit)]),
  );
  for (const [key, value] of entriesOf(sent)) {
    if (!decoded.has(key) && !(entries && key === entriesKey)) decoded.set(key, value);
  }
  addEntries(decoded, entries ?? [], kinds, inObject ? pointerTo(path, entriesKey) : path, misfit);
  return Object.fromEntries([...decoded].filter(([, value]) => value !== undefined));
}

interface Entry {
  readonly key: string;
  readonly value: unknown;
}

function addEntries(
  decoded: Map<string, unknown>,
  entries: readonly Entry[],
  kinds: readonly EntryKind[],
  path: string,
  misfit: Misfit,
): void {
  for (const [index, { key, value }] of entries.entries()) {
    if (decoded.has(key)) {
      throw new SchemaError("invalid_answer", pointerTo(path, index), "This key is given twice.");
    }
    const shape = kindFor(key, kinds)?.value.shape;
    decoded.set(key, shape && decode(shape, value, pointerTo(path, index, "value"), misfit));
  }
}

function isEntry(entry: unknown): entry is Entry {
  return isString(getOwn(entry, "key")) && getOwn(entry, "value") !== undefined;
}

function decodeTuple(form: Tuple, sent: unknown, path: string, misfit: Misfit): unknown {
  const fields = sentFields(form);
  const names = new Set(fields.map(({ name }) => name));
  const isKnown = ([key, value]: [string, unknown]) =>
    names.has(key) || (form.rest && key === REST_KEY && Array.isArray(value));
  if (!entriesOf(sent).every(isKnown)) return sent;

  const items = fields.map((field) => decodeField(field, sent, path, misfit));
  const rest =
    form.rest && decodeForm(form.rest, getOwn(sent, REST_KEY), pointerTo(path, REST_KEY), misfit);
  const all = items.concat(itemsOf(rest));
  const given = all.slice(0, all.findLastIndex((item) => item !== undefined) + 1);
  if (!given.includes(undefined)) return given;
  const message = "A position is left out although a later one is given.";
  throw new SchemaError("invalid_answer", path, message);
}
