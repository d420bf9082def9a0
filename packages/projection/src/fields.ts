import { type Path, parsePath } from "@factgate/path";
import { parseRowPath, startsOf } from "@factgate/path/internal";
import type { Dynamic, Include, Shape } from "./contract.js";

export type Field = Include | Dynamic;

export function fieldsOf({ include, dynamic }: Shape): readonly Field[] {
  return dynamic ? [...include, dynamic] : include;
}

/** A path as a field or a condition has it, from the reply's root. `list` is its rule's path, if it has one. */
export function pathFromRoot(text: string, list?: string): Path {
  const { up, path } = parseRowPath(text);
  const start = list === undefined ? [] : startsOf(parsePath(list))[up];
  return [...(start ?? []), ...path];
}
