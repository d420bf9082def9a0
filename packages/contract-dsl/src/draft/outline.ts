import { personhoodOf, personhoodUnder, textsIn } from "@factgate/detect/internal";
import type { Form } from "@factgate/parsers";
import { type Path, printPath } from "@factgate/path";
import { isObject, isStructure } from "@factgate/path/internal";
import { type Parsed, parseField } from "./forms.js";
import { type Context, contextUnder, type Omission, type Owner, omissionOf } from "./judge.js";
import { isMap, keysDiffer } from "./maps.js";
import { fieldsIn, itemsIn, type Seen } from "./seen.js";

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

interface Position extends Context {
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
function visit(walk: Walk, position: Position, seen: Seen): void {
  if (position.path.length > MAX_DEPTH) {
    omit(walk, position, "no_room");
    return;
  }
  const hasObjects = seen.some(isObject);
  const items = itemsIn(seen);
  const hasRows = items.some(isStructure);
  const hasScalars = [...seen, ...(hasRows ? [] : items)].some(isFilledScalar);
  const isRequired =
    position.shape === walk.root && seen.filter(Array.isArray).length === walk.sampleCount;

  if (hasObjects) visitObjects(walk, position, seen);
  if (hasRows) visitRows(walk, position, items, { kind: "each", isRequired });
  if (hasScalars || !(hasObjects || hasRows)) {
    const isLong = textsIn(seen).some((text) => text.length > LONG_TEXT);
    addField(walk, position, { isLong, isRequired });
  }
}

const isFilledScalar = (value: unknown): boolean => !isStructure(value) && (value ?? "") !== "";

function visitParsed(walk: Walk, position: Position, seen: Seen): void {
  const last = position.path.at(-1);
  const parsed = parseField(seen, last?.kind === "key" ? last.key : "");
  if (parsed.form && !takeRoom(walk, position)) return;
  if (parsed.form) walk.forms.set(printPath(position.path), parsed.form);
  visit(walk, position, parsed.seen);
}

function visitObjects(walk: Walk, position: Position, seen: Seen): void {
  const fields = fieldsIn(seen);
  const personhood = personhoodOf(fields, position.personhood);
  const owner: Owner = { ...position, personhood, seen, fields, depth: position.source.length };
  if (isMap(fields) || (position.shape === walk.root && isOpenEnded(owner))) {
    visitRows(walk, position, [...fields.values()].flat(), { kind: "values" });
  } else {
    visitKeys(walk, position, owner);
  }
}

function visitKeys(walk: Walk, position: Position, owner: Owner): void {
  for (const [key, values] of owner.fields) {
    const omission = omissionOf(key, owner);
    const step = { kind: "key", key: omission === "data_key" ? "*" : key } as const;
    const below: Position = {
      ...contextUnder(key, owner),
      shape: position.shape,
      source: [...position.source, step],
      path: [...position.path, step],
    };
    if (!omission) visitField(walk, below, values);
    else if (omission === "personal" && walk.hide) addField(walk, below, { isHidden: true });
    else omit(walk, below, omission);
  }
}

/** A list of texts may be a list of JSON documents. */
function visitField(walk: Walk, position: Position, seen: Seen): void {
  const items = itemsIn(seen);
  if (parseField(items, "").form) visitRows(walk, position, items, { kind: "each" });
  else visitParsed(walk, position, seen);
}

/** Keys that differ between samples will differ again, and pass if those seen were harmless. */
function isOpenEnded(owner: Owner): boolean {
  const { fields, seen, depth } = owner;
  if (depth === 0 || !keysDiffer(fields, seen)) return false;
  return [...fields].every(([key, values]) => !values.some(isObject) && !omissionOf(key, owner));
}

function visitRows(
  walk: Walk,
  position: Position,
  items: Seen,
  { kind, isRequired }: { readonly kind: "each" | "values"; readonly isRequired?: boolean },
): void {
  const rows: DraftShape = {
    path: [...position.source, { kind }],
    fields: [],
    lists: [],
    isRequired,
  };
  visitParsed(
    walk,
    { ...position, shape: rows, source: [], path: [...position.path, { kind }] },
    items,
  );
  if (!isEmpty(rows)) position.shape.lists.push(rows);
}

export function isEmpty({ fields, lists }: DraftShape): boolean {
  return fields.length + lists.length === 0;
}

function addField(walk: Walk, position: Position, field: Omit<DraftField, "source">): void {
  if (takeRoom(walk, position)) position.shape.fields.push({ source: position.source, ...field });
}

function takeRoom(walk: Walk, position: Position): boolean {
  const hasRoom = walk.room-- > 0;
  if (!hasRoom) omit(walk, position, "no_room");
  return hasRoom;
}

function omit(walk: Walk, { path }: Position, reason: Omission | "no_room"): void {
  walk.omitted.push({ reason, path: printPath(path) });
}
