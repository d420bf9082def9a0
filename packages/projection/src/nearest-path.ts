import { type Path, printPath } from "@factgate/path";
import { appendStep, isObject } from "@factgate/path/internal";

/** Enough for any real reply; a sample that is a huge map must not make a preview slow. */
const MAX_PATHS = 2000;
const MAX_PATH_LENGTH = 200;

/** The path, among those that the values have, that looks most like `wanted`. */
export function nearestPath(wanted: Path, values: readonly unknown[]): string | undefined {
  const target = printPath(wanted);
  const [whole, end] = [pairsOf(target), pairsOf(lastKeyOf(target))];
  let best: { path: string; score: number } | undefined;
  for (const path of pathsOf(values)) {
    // The last key counts twice: a field is more often in another place than under another name.
    const score = likeness(whole, pairsOf(path)) + likeness(end, pairsOf(lastKeyOf(path)));
    if (!best || score > best.score) best = { path, score };
  }
  return best?.path;
}

/** Shallow paths first. */
function pathsOf(roots: readonly unknown[]): string[] {
  const found = new Map<string, unknown[]>([["$", [...roots]]]);
  const add = (path: string, value: unknown): void => {
    const values = found.get(path);
    if (values) values.push(value);
    else if (found.size < MAX_PATHS && path.length <= MAX_PATH_LENGTH) found.set(path, [value]);
  };
  // A map's iterator also visits the entries that are added while it runs.
  for (const [path, values] of found) {
    for (const item of values.filter(Array.isArray).flat())
      add(appendStep(path, { kind: "each" }), item);
    for (const [key, value] of values.filter(isObject).flatMap(Object.entries)) {
      add(appendStep(path, { kind: "key", key }), value);
    }
  }
  return [...found.keys()].slice(1);
}

function lastKeyOf(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1);
}

/** Pairs of neighbouring characters, with the start and the end as characters too. */
function pairsOf(text: string): Set<string> {
  const padded = ` ${text.normalize("NFC").toLowerCase().replace(/[_-]/g, "")} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
}

/** Dice's coefficient, from 0 for nothing shared to 1 for the same pairs. */
function likeness(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  const shared = [...other].filter((pair) => one.has(pair)).length;
  return (2 * shared) / (one.size + other.size);
}
