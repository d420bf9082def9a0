import type { Form } from "@factgate/parsers";
import { type Path, printPath } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import { type Parsed, parseField } from "./forms.js";
import { type Context, contextUnder, type Omission, type Owner, omissionOf } from "./judge.js";
import { isMap, keysDiffer } from "./maps.js";
import { personhoodOf, personhoodUnder } from "./people.js";
import { fieldsIn, isStructure, itemsIn, type Seen, textsIn } from "./seen.js";

export interface DraftField {
  readonly source: Path;
  readonly isHidden?: boolean;
  readonly isLong?: boolean;
  readonly isRequired?: boolean;
}

/** The root, or the rows of one list. `path` starts at the shape that holds it. */
export interface DraftShape {
  readonly path: Path;
  readonly fields: DraftField[];
  readonly lists: DraftShape[];
  readonly isRequired?: boolean;
}

/** What a draft parses, names and leaves out, before anything has a key. */
export interface Outline {
  readonly root: DraftShape;
  readonly forms: Map<string, Form>;
  readonly omitted: { readonly reason: Omission | "no_room"; readonly path: string }[];
}

export interface OutlineOptions {
  readonly hide: boolean;
  /** The schema id, which may say what the samples are about, as `list_users` does. */
  readonly subject: string;
  /** How many paths may be named. */
  readonly room: number;
}

interface Walk extends Outline {
  readonly hide: boolean;
  readonly sampleCount: number;
  room: number;
}

interface Place extends Context {
  readonly shape: DraftShape;
  /** From the shape's item. */
  readonly source: Path;
  /** From the root. */
  readonly path: Path;
}

/** Below this a draft would name more than anyone reviews. */
const MAX_DEPTH = 16;
const LONG_TEXT = 1000;

export function outlineOf({ form, seen }: Parsed, options: OutlineOptions): Outline {
  const { hide, subject, room } = options;
  const root: DraftShape = { path: [], fields: [], lists: [] };
  const forms = new Map(form ? [["$", form]] : []);
  const walk: Walk = { root, forms, omitted: [], hide, room, sampleCount: seen.length };
  const personhood = personhoodUnder(subject, "unlikely") === "unlikely" ? "unlikely" : "likely";
  visit(walk, { shape: root, source: [], path: [], personhood }, seen);
  return walk;
}

/** A path may have held objects in one sample, lists in another and scalars in a third. */
function visit(walk: Walk, place: Place, seen: Seen): void {
  if (place.path.length > MAX_DEPTH) {
    omit(walk, place, "no_room");
    return;
  }
  const hasObjects = seen.some(isObject);
  const items = itemsIn(seen);
  const hasRows = items.some(isStructure);
  const hasScalars = [...seen, ...(hasRows ? [] : items)].some(isFilledScalar);
  const isRequired =
    place.shape === walk.root && seen.filter(Array.isArray).length === walk.sampleCount;

  if (hasObjects) visitObjects(walk, place, seen);
  if (hasRows) visitRows(walk, place, items, { kind: "each", isRequired });
  if (hasScalars || !(hasObjects || hasRows)) {
    const isLong = textsIn(seen).some((text) => text.length > LONG_TEXT);
    name(walk, place, { isLong, isRequired });
  }
}

const isFilledScalar = (value: unknown): boolean => !isStructure(value) && (value ?? "") !== "";

function visitParsed(walk: Walk, place: Place, seen: Seen): void {
  const last = place.path.at(-1);
  const parsed = parseField(seen, last?.kind === "key" ? last.key : "");
  if (parsed.form && !takeRoom(walk, place)) return;
  if (parsed.form) walk.forms.set(printPath(place.path), parsed.form);
  visit(walk, place, parsed.seen);
}

function visitObjects(walk: Walk, place: Place, seen: Seen): void {
  const fields = fieldsIn(seen);
  const personhood = personhoodOf(fields, place.personhood);
  const owner: Owner = { ...place, personhood, seen, fields, depth: place.source.length };
  if (isMap(fields) || (place.shape === walk.root && isOpenEnded(owner))) {
    visitRows(walk, place, [...fields.values()].flat(), { kind: "values" });
  } else {
    visitKeys(walk, place, owner);
  }
}

function visitKeys(walk: Walk, place: Place, owner: Owner): void {
  for (const [key, values] of owner.fields) {
    const omission = omissionOf(key, owner);
    const step = { kind: "key", key: omission === "data_key" ? "*" : key } as const;
    const below: Place = {
      ...contextUnder(key, owner),
      shape: place.shape,
      source: [...place.source, step],
      path: [...place.path, step],
    };
    if (!omission) visitField(walk, below, values);
    else if (omission === "personal" && walk.hide) name(walk, below, { isHidden: true });
    else omit(walk, below, omission);
  }
}

/** A list of texts may be a list of JSON documents. */
function visitField(walk: Walk, place: Place, seen: Seen): void {
  const items = itemsIn(seen);
  if (parseField(items, "").form) visitRows(walk, place, items, { kind: "each" });
  else visitParsed(walk, place, seen);
}

/** Keys that differ between samples will differ again, and pass if those seen were harmless. */
function isOpenEnded(owner: Owner): boolean {
  const { fields, seen, depth } = owner;
  if (depth === 0 || !keysDiffer(fields, seen)) return false;
  return [...fields].every(([key, values]) => !values.some(isObject) && !omissionOf(key, owner));
}

function visitRows(
  walk: Walk,
  place: Place,
  items: Seen,
  { kind, isRequired }: { readonly kind: "each" | "values"; readonly isRequired?: boolean },
): void {
  const rows: DraftShape = { path: [...place.source, { kind }], fields: [], lists: [], isRequired };
  visitParsed(walk, { ...place, shape: rows, source: [], path: [...place.path, { kind }] }, items);
  if (!isEmpty(rows)) place.shape.lists.push(rows);
}

export function isEmpty({ fields, lists }: DraftShape): boolean {
  return fields.length + lists.length === 0;
}

function name(walk: Walk, place: Place, field: Omit<DraftField, "source">): void {
  if (takeRoom(walk, place)) place.shape.fields.push({ source: place.source, ...field });
}

function takeRoom(walk: Walk, place: Place): boolean {
  const hasRoom = walk.room-- > 0;
  if (!hasRoom) omit(walk, place, "no_room");
  return hasRoom;
}

function omit(walk: Walk, { path }: Place, reason: Omission | "no_room"): void {
  walk.omitted.push({ reason, path: printPath(path) });
}
