import { asJson, getOwn, isObject } from "./json.js";
import { isWildcard, type Path, type Step, type Wildcard } from "./path.js";

/** Says whether to pass over the value at a key, which a path names or `[*]` reaches. */
export type Skips = (object: unknown, key: string, value: unknown, step: Step) => boolean;

/** Is given each value that is reached, and its key if `[*]` was the last step. */
type Visit = (value: unknown, key?: string) => void;

/**
 * The value at a path, or `undefined`. A path with `[]` or `[*]` gives one flat list of all that it
 * reaches, or `undefined` when the first of those meets no list or object. `toJSON` is honoured.
 *
 * @example
 * readPath({ items: [{ id: 1 }, { id: 2 }] }, parsePath("items[-1].id")); // 2
 */
export function readPath(value: unknown, path: Path): unknown {
  return readBelow(asJson(value), path);
}

/** {@link readPath} from a value that has been through `asJson`, as all that is read has. */
export function readBelow(start: unknown, path: Path, skips?: Skips): unknown {
  let current = start;
  for (let position = 0, step = path[0]; step !== undefined; step = path[++position]) {
    if (isWildcard(step)) {
      return canTake(current, step) ? gather(current, path.slice(position), skips) : undefined;
    }
    current = readStep(current, step, skips);
  }
  return current;
}

/**
 * Every value that a path reaches: at most one, unless the path has `[]` or `[*]`.
 *
 * @example
 * readAll({ items: [{ id: 1 }, {}, { id: 3 }] }, parsePath("items[].id")); // [1, 3]
 */
export function readAll(value: unknown, path: Path): unknown[] {
  return gather(asJson(value), path);
}

/** Whether a value is the list or object that a wildcard needs, even an empty one. */
export function canTake(value: unknown, { kind }: Wildcard): boolean {
  return kind === "each" ? Array.isArray(value) : isObject(value);
}

export function visitAll(start: unknown, path: Path, visit: Visit, skips?: Skips): void {
  const follow = (value: unknown, position: number, key?: string): void => {
    if (value === undefined) return;
    const step = path[position];
    if (step === undefined) visit(value, key);
    else if (!isWildcard(step)) follow(readStep(value, step, skips), position + 1);
    else if (step.kind === "each") followItems(value, position + 1);
    else followValues(value, step, position + 1);
  };
  const followItems = (list: unknown, next: number): void => {
    if (Array.isArray(list)) for (const item of list) follow(asJson(item), next);
  };
  const followValues = (object: unknown, step: Step, next: number): void => {
    for (const [key, own] of isObject(object) ? Object.entries(object) : []) {
      const value = asJson(own);
      if (!skips?.(object, key, value, step)) follow(value, next, key);
    }
  };
  follow(start, 0);
}

function gather(start: unknown, path: Path, skips?: Skips): unknown[] {
  const found: unknown[] = [];
  visitAll(start, path, (value) => found.push(value), skips);
  return found;
}

function readStep(parent: unknown, step: Exclude<Step, Wildcard>, skips?: Skips): unknown {
  if (step.kind === "index")
    return Array.isArray(parent) ? asJson(parent.at(step.index)) : undefined;
  const value = asJson(getOwn(parent, step.key));
  return value !== undefined && skips?.(parent, step.key, value, step) ? undefined : value;
}
