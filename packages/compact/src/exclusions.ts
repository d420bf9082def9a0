import type { Path, Step } from "@factgate/path";

/** What is left of each `exclude` path at some point of a walk. */
export type Exclusions = readonly Path[];

export function isExcluded(exclusions: Exclusions): boolean {
  return exclusions.length > 0 && exclusions.some((path) => path.length === 0);
}

export function belowKey(exclusions: Exclusions, key: string): Exclusions {
  if (exclusions.length === 0) return exclusions;
  // Two spellings of one accented or Korean name look the same, so both are excluded.
  const composed = key.normalize();
  return below(exclusions, (step) => step.kind === "key" && step.key.normalize() === composed);
}

export function belowItem(exclusions: Exclusions, index: number, length: number): Exclusions {
  if (exclusions.length === 0) return exclusions;
  return below(exclusions, (step) => {
    if (step.kind !== "index") return step.kind === "each";
    return step.index === index || step.index === index - length;
  });
}

function below(exclusions: Exclusions, takes: (step: Step) => boolean): Exclusions {
  return exclusions.filter(([step]) => step && takes(step)).map((path) => path.slice(1));
}
