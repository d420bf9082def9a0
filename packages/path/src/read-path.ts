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
  const visit = (current: unknown, position: number): void => {
    if (current === undefined) return;
    const step = path[position];
    if (step === undefined) found.push(current);
    else if (step.kind !== "each") visit(readStep(current, step), position + 1);
    else if (Array.isArray(current)) for (const item of current) visit(asJson(item), position + 1);
  };
  visit(asJson(value), 0);
  return found;
}

function readStep(value: unknown, step: Exclude<Step, { kind: "each" }>): unknown {
  if (step.kind === "key") return asJson(getOwn(value, step.key));
  return Array.isArray(value) ? asJson(value.at(step.index)) : undefined;
}
