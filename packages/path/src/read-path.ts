import { asJson, getOwn } from "./json.js";
import type { Path, Step } from "./path.js";

/**
 * The value at a path, or `undefined`. A path with `[]` gives one flat list of all that it
 * reaches, or `undefined` when there is no list at its first `[]`. `toJSON` is honoured on the way.
 */
export function readPath(value: unknown, path: Path): unknown {
  return readBelow(asJson(value), path);
}

/** {@link readPath} from a value that has been through `asJson`, as all that is read has. */
export function readBelow(start: unknown, path: Path): unknown {
  let current = start;
  for (let position = 0, step = path[0]; step !== undefined; step = path[++position]) {
    if (step.kind === "each") {
      return Array.isArray(current) ? readAll(current, path.slice(position)) : undefined;
    }
    current = readStep(current, step);
  }
  return current;
}

/** Every value that a path reaches: at most one, unless the path has `[]`. */
export function readAll(value: unknown, path: Path): unknown[] {
  const found: unknown[] = [];
  collect(asJson(value), path, 0, found);
  return found;
}

function collect(value: unknown, path: Path, position: number, found: unknown[]): void {
  if (value === undefined) return;
  const step = path[position];
  if (step === undefined) found.push(value);
  else if (step.kind !== "each") collect(readStep(value, step), path, position + 1, found);
  else if (Array.isArray(value)) {
    for (const item of value) collect(asJson(item), path, position + 1, found);
  }
}

function readStep(value: unknown, step: Exclude<Step, { kind: "each" }>): unknown {
  if (step.kind === "key") return asJson(getOwn(value, step.key));
  return Array.isArray(value) ? asJson(value.at(step.index)) : undefined;
}
