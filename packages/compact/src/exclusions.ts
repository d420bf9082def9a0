import type { Path, Step } from "@factgate/path";

/** What is left of an `exclude` path. Without a step, it has arrived. */
type Rest = { readonly step: Step; readonly rest: Rest } | { readonly step?: undefined };

/** What is left of each `exclude` path at some point of a walk. */
export type Exclusions = readonly Rest[];

/** The exclusions at the start of a walk. */
export function exclusionsOf(paths: readonly Path[]): Exclusions {
  return paths.map((path) => path.reduceRight<Rest>((rest, step) => ({ step, rest }), {}));
}

/** Whether a path ends here. */
export function isExcluded(exclusions: Exclusions): boolean {
  return exclusions.some(({ step }) => step === undefined);
}

/** Whether a path ends at items of the list that it expects here. */
export function excludesItems(exclusions: Exclusions): boolean {
  return exclusions.some((path) => pastLists(path).step === undefined);
}

/** An object in place of a list may be its one item or a map of its items, so both are excluded. */
export function belowKey(exclusions: Exclusions, key: string): Exclusions {
  if (exclusions.length === 0) return exclusions;
  // Two spellings of one accented or Korean name look the same, so both are excluded.
  const composed = key.normalize();
  const below = new Set<Rest>();
  for (const path of exclusions) {
    if (path.step && path.step.kind !== "key") below.add(path.rest);
    const named = pastLists(path);
    if (named.step === undefined) below.add(named);
    else if (named.step.kind === "key" && named.step.key.normalize() === composed) {
      below.add(named.rest);
    }
  }
  return [...below];
}

/** The list positions that paths name here, such as 0 and -1. */
export function namedIndexes(exclusions: Exclusions): number[] {
  return exclusions.flatMap(({ step }) => (step?.kind === "index" ? [step.index] : []));
}

/** For an item that these named positions mean. A key looks through the list. */
export function belowItem(exclusions: Exclusions, indexes: readonly number[]): Exclusions {
  return exclusions.flatMap((path) => {
    if (path.step === undefined || path.step.kind === "key") return [path];
    return path.step.kind !== "index" || indexes.includes(path.step.index) ? [path.rest] : [];
  });
}

function pastLists(path: Rest): Rest {
  return path.step && path.step.kind !== "key" ? pastLists(path.rest) : path;
}
