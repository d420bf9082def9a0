import { getOwn } from "./json.js";
import type { Path, Step } from "./path.js";

/**
 * The value at a path, or `undefined`. A path with `[]` gives one flat list of all that it
 * reaches, or `undefined` when there is no list at its first `[]`.
 */
export function readPath(value: unknown, path: Path): unknown {
  let current = value;
  for (const [position, step] of path.entries()) {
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
    else if (Array.isArray(current)) for (const item of current) visit(item, position + 1);
  };
  visit(value, 0);
  return found;
}

function readStep(value: unknown, step: Exclude<Step, { kind: "each" }>): unknown {
  if (step.kind === "key") return getOwn(value, step.key);
  return Array.isArray(value) ? value.at(step.index) : undefined;
}
