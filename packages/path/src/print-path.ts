import type { Path, Step } from "./path.js";

/** Control characters could stand bare, but quoting keeps a printed path on one line. */
const NEEDS_QUOTES = /^[$^]?$|[.[\]\p{Cc}]/u;

/**
 * The text of a path, which `parsePath` reads back to the same steps.
 *
 * @example
 * printPath([{ kind: "key", key: "items" }, { kind: "index", index: 0 }]); // "items[0]"
 */
export function printPath(path: Path): string {
  return path.reduce(appendStep, "$");
}

/** Extends a printed path by one step, for walks that keep their place as text. */
export function appendStep(printed: string, step: Step): string {
  const base = printed === "$" ? "" : printed;
  if (step.kind === "each") return `${base}[]`;
  if (step.kind === "values") return `${base}[*]`;
  if (step.kind === "index") return `${base}[${step.index}]`;
  if (NEEDS_QUOTES.test(step.key)) return `${base}[${JSON.stringify(step.key)}]`;
  return base === "" ? step.key : `${base}.${step.key}`;
}
