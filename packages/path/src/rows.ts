import { asJson } from "./json.js";
import { parsePath } from "./parse-path.js";
import type { Path } from "./path.js";
import { readAll, readPath } from "./read-path.js";

/** A path that starts at a row, or `up` items out from it. */
export interface RowPath {
  readonly up: number;
  readonly path: Path;
}

/** An item of a list, and the items around it: the nearest first, and the root last. */
export interface Row {
  readonly item: unknown;
  readonly around: readonly unknown[];
}

const CARETS = /^\^(?:\.\^)*(?:$|(?=\[)|\.(?=[^[]))/;

/** Like `parsePath`, but the text may start with `^`, `^.^` and so on. */
export function parseRowPath(text: string): RowPath {
  const [carets] = CARETS.exec(text) ?? [];
  if (carets === undefined) return { up: 0, path: parsePath(text) };
  const rest = text.slice(carets.length);
  return { up: Math.ceil(carets.length / 2), path: rest === "" ? [] : parsePath(rest) };
}

/** Where a list's rows are. `a` and `a[]` name the same ones. */
export function rowsAt(list: Path): Path {
  return list.some(({ kind }) => kind === "each") ? list : [...list, { kind: "each" }];
}

/** Where a row's paths can start, by their `up`: the row, each enclosing item, and the root. */
export function startsOf(list: Path): Path[] {
  const rows = rowsAt(list);
  const items = rows
    .slice(0, -1)
    .flatMap(({ kind }, at) => (kind === "each" ? [rows.slice(0, at + 1)] : []));
  return [rows, ...items.reverse(), []];
}

/** The rows of a list, or `undefined` if the path gives no list. */
export function readRows(root: unknown, list: Path): Row[] | undefined {
  const firstEach = list.findIndex(({ kind }) => kind === "each");
  if (!Array.isArray(readPath(root, firstEach === -1 ? list : list.slice(0, firstEach))))
    return undefined;

  let rows: Row[] = [{ item: asJson(root), around: [] }];
  let taken = 0;
  for (const start of startsOf(list).reverse().slice(1)) {
    const steps = start.slice(taken);
    taken = start.length;
    rows = innerRows(rows, steps);
  }
  return rows;
}

function innerRows(outerRows: readonly Row[], steps: Path): Row[] {
  const rows: Row[] = [];
  for (const outer of outerRows) {
    const around = [outer.item, ...outer.around];
    for (const item of readAll(outer.item, steps)) rows.push({ item, around });
  }
  return rows;
}

/** The value at which a path with this `up` starts. */
export function startOf({ item, around }: Row, up: number): unknown {
  return up === 0 ? item : around[up - 1];
}
