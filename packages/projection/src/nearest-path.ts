import { maskText } from "@factgate/detect";
import { type Path, printPath } from "@factgate/path";
import { appendStep, asJson, isObject } from "@factgate/path/internal";

/** Enough for any real reply; a sample that is a huge map must not make a preview slow. */
const MAX_PATHS = 2000;
const MAX_PATH_LENGTH = 200;

/** The paths of some values, and which of them hold each pair of characters. */
interface PathIndex {
  readonly paths: readonly string[];
  readonly whole: PairIndex;
  readonly lastKey: PairIndex;
}

interface PairIndex {
  readonly holders: ReadonlyMap<string, readonly number[]>;
  readonly pairCounts: readonly number[];
}

/** A contract may miss many paths in the same values, which are searched once. */
const indexes = new WeakMap<readonly unknown[], PathIndex>();

/** The path, among those that the values have, that looks most like `wanted`. Its keys are masked. */
export function nearestPath(wanted: Path, values: readonly unknown[]): string | undefined {
  const index = indexes.get(values) ?? indexOf(pathsOf(values));
  indexes.set(values, index);
  const target = printPath(wanted);
  // The last key counts twice: a field is more often in another place than under another name.
  const byLastKey = likenesses(lastKeyOf(target), index.lastKey);
  const scores = likenesses(target, index.whole).map((score, at) => score + (byLastKey[at] ?? 0));
  return index.paths[scores.indexOf(Math.max(...scores))];
}

/** Shallow paths first. */
function pathsOf(roots: readonly unknown[]): string[] {
  const found = new Map<string, unknown[]>([["$", [...roots]]]);
  const add = (path: string, value: unknown): void => {
    const values = found.get(path);
    if (values) values.push(asJson(value));
    else if (found.size < MAX_PATHS && path.length <= MAX_PATH_LENGTH) {
      found.set(path, [asJson(value)]);
    }
  };
  const shownKeys = new Map<string, string>();
  // A map's iterator also visits the entries that are added while it runs.
  for (const [path, values] of found) {
    const distinct = [...new Set(values)];
    for (const item of distinct.filter(Array.isArray).flat()) {
      add(appendStep(path, { kind: "each" }), item);
    }
    for (const [key, value] of distinct.filter(isObject).flatMap(Object.entries)) {
      if (key.length > MAX_PATH_LENGTH) continue;
      const shown = shownKeys.get(key) ?? maskText(key);
      shownKeys.set(key, shown);
      add(appendStep(path, { kind: "key", key: shown }), value);
    }
  }
  return [...found.keys()].slice(1);
}

function indexOf(paths: readonly string[]): PathIndex {
  return { paths, whole: pairIndexOf(paths), lastKey: pairIndexOf(paths.map(lastKeyOf)) };
}

function pairIndexOf(texts: readonly string[]): PairIndex {
  const holders = new Map<string, number[]>();
  const pairCounts = texts.map((text, at) => {
    const pairs = pairsOf(text);
    for (const pair of pairs) {
      const known = holders.get(pair);
      if (known) known.push(at);
      else holders.set(pair, [at]);
    }
    return pairs.size;
  });
  return { holders, pairCounts };
}

function lastKeyOf(path: string): string {
  return path.slice(path.lastIndexOf(".") + 1);
}

/** Pairs of neighbouring characters, with the start and the end as characters too. */
function pairsOf(text: string): Set<string> {
  const padded = ` ${text.normalize("NFC").toLowerCase().replace(/[_-]/g, "")} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)));
}

/** Dice's coefficient with each indexed text, from 0 for nothing shared to 1 for the same pairs. */
function likenesses(text: string, { holders, pairCounts }: PairIndex): number[] {
  const pairs = pairsOf(text);
  const shared = pairCounts.map(() => 0);
  for (const pair of pairs) {
    for (const at of holders.get(pair) ?? []) shared[at] = (shared[at] ?? 0) + 1;
  }
  return shared.map((count, at) => (2 * count) / (pairs.size + (pairCounts[at] ?? 0)));
}
