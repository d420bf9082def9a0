import { type Path, printPath } from "@factgate/path";
import { firstMissingStep } from "./missing-step.js";
import { nearestPath } from "./nearest-path.js";
import type { Warning } from "./warning.js";

/** The values at which some paths start, and where in the reply they are. */
export interface Scope {
  readonly at: Path;
  readonly values: readonly unknown[];
}

export function notFound(path: Path, { at, values }: Scope): Warning[] {
  if (firstMissingStep(path, values) === undefined) return [];
  const nearest = nearestPath(path, values);
  const place = at.length === 0 ? "" : ` in ${printPath(at)}`;
  const message = `The sample has no ${printPath(path)}${place}.${hintFor(printPath(path), nearest)}`;
  return [{ code: "path_not_found", path: printPath([...at, ...path]), message }];
}

function hintFor(wanted: string, nearest: string | undefined): string {
  if (nearest === undefined) return "";
  if (nearest.normalize() !== wanted.normalize()) {
    return ` The nearest path that it has is ${nearest}.`;
  }
  return ` It spells the key in another Unicode form (NFC or NFD). Copy it from here: ${nearest}`;
}
