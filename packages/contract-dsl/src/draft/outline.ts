import { type Path, printPath } from "@factgate/path";
import { isDataKey, isMap, omissionOf } from "./judge.js";
import type { Survey } from "./survey.js";

export interface DraftField {
  readonly source: Path;
  readonly isMap: boolean;
  readonly needsMask: boolean;
}

/** The fields of the root, whose path is empty, or of the rows of one list. */
export interface DraftShape {
  readonly path: Path;
  readonly fields: DraftField[];
}

/** What a draft names and what it leaves out, before anything has a key. */
export interface Outline {
  readonly root: DraftShape;
  readonly lists: DraftShape[];
  readonly omitted: { readonly reason: string; readonly path: string }[];
  /** How many more characters of paths may be named, so that the file stays within its limit. */
  room: number;
}

const ROOM = 20_000;

export function outlineOf(survey: Survey): Outline {
  const outline: Outline = { root: { path: [], fields: [] }, lists: [], omitted: [], room: ROOM };
  visit(outline, outline.root, [], survey);
  return { ...outline, lists: outline.lists.filter(({ fields }) => fields.length > 0) };
}

function visit(outline: Outline, shape: DraftShape, at: Path, survey: Survey): void {
  const { path: rowsAt, survey: item } = innermost([...shape.path, ...at], survey);
  if (item !== survey && item.objects > 0) {
    const rows: DraftShape = { path: rowsAt, fields: [] };
    outline.lists.push(rows);
    visit(outline, rows, [], item);
  } else if (survey.objects === 0) {
    if (item.scalars + item.lists === 0) return;
    name(outline, shape, { source: at, isMap: false, needsMask: item.needsMask });
  } else if (isMap(survey, at.length === 0)) {
    name(outline, shape, { source: at, isMap: true, needsMask: true });
  } else {
    visitKeys(outline, shape, at, survey);
  }
}

function visitKeys(outline: Outline, shape: DraftShape, at: Path, survey: Survey): void {
  for (const [key, field] of survey.keys) {
    const isData = isDataKey(key);
    const source: Path = [...at, { kind: "key", key: isData ? "*" : key }];
    const reason = isData ? "keys that look like data" : omissionOf(key, survey, at.length);
    if (reason) outline.omitted.push({ reason, path: printPath([...shape.path, ...source]) });
    else visit(outline, shape, source, field);
  }
}

function name(outline: Outline, shape: DraftShape, field: DraftField): void {
  const path = printPath([...shape.path, ...field.source]);
  outline.room -= Math.max(Buffer.byteLength(path), 20);
  if (outline.room >= 0) shape.fields.push(field);
  else outline.omitted.push({ reason: "too many fields", path });
}

/** The items of a list, or of the lists inside it. */
function innermost(path: Path, survey: Survey): { path: Path; survey: Survey } {
  if (!survey.items || survey.objects > 0) return { path, survey };
  return innermost([...path, { kind: "each" }], survey.items);
}
