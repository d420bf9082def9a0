import { parsePath } from "./parse-path.js";
import { isWildcard, type Path } from "./path.js";
import { canTake, readBelow, type Skips, visitAll } from "./read-path.js";

/** A path that starts at a row, or `up` items out from it. */
export interface RowPath {
  readonly up: number;
  readonly path: Path;
}

/** An item of a list, and the items around it: the nearest first, and the root last. */
export interface Row {
  readonly item: unknown;
  readonly around: readonly unknown[];
  /** Its key, if it is a value of an object. */
  readonly key?: string;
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
  return list.some(isWildcard) ? list : [...list, { kind: "each" }];
}

/** Where the items are that `some` tests. Unlike for rows, `a[].b` means the items of each `b`. */
export function itemsAt(list: Path): Path {
  const last = list.at(-1);
  return last && isWildcard(last) ? list : [...list, { kind: "each" }];
}

/**
 * Where a row's paths can start, by their `up`: the row, each enclosing item, and the root. For a
 * list inside a row, `outer` are the starts of that row.
 */
export function startsOf(list: Path, outer: readonly Path[] = [[]]): Path[] {
  const rows = rowsAt(list);
  const items = rows
    .slice(0, -1)
    .flatMap((step, at) => (isWildcard(step) ? [rows.slice(0, at + 1)] : []));
  const own = [rows, ...items.reverse()].map((path) => [...(outer[0] ?? []), ...path]);
  return [...own, ...outer];
}

/**
 * Reads the rows of a list, or gives `undefined` if the path gives no list. The path starts at a
 * row, or at the root as a row with nothing around it.
 */
export function compileRows(list: Path, skips?: Skips): (outer: Row) => Row[] | undefined {
  const path = rowsAt(list);
  const firstWildcard = path.find(isWildcard) ?? { kind: "each" };
  const toFirstList = path.slice(0, path.findIndex(isWildcard));
  const ends = startsOf(list)
    .map(({ length }) => length)
    .reverse();
  const legs = ends.slice(1).map((end, index) => path.slice(ends[index], end));
  return (outer) => {
    if (!canTake(readBelow(outer.item, toFirstList, skips), firstWildcard)) return undefined;
    return legs.reduce((rows, leg) => innerRows(rows, leg, skips), [outer]);
  };
}

function innerRows(outerRows: readonly Row[], leg: Path, skips: Skips | undefined): Row[] {
  const rows: Row[] = [];
  for (const outer of outerRows) {
    const around = [outer.item, ...outer.around];
    visitAll(outer.item, leg, (item, key) => rows.push({ item, around, key }), skips);
  }
  return rows;
}

/** The value at which a path with this `up` starts. */
export function startOf({ item, around }: Row, up: number): unknown {
  return up === 0 ? item : around[up - 1];
}
