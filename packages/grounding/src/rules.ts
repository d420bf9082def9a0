import type { Step } from "@factgate/path";

/** `user`, `input`, `tools` (all the others), a tool's schema id, or one fact of that tool's replies. */
export type Source = string | { readonly schema: string; readonly fact: string };

/** Where a value must have been seen: in one source, or in any of several. */
export type SeenIn = Source | readonly Source[];

/** What must be grounded in an output. */
export interface GroundingRules {
  /** By path in the output: where every string and number below it must have been seen. */
  readonly seenIn?: Readonly<Record<string, SeenIn>>;
  /** Where every link in the output must have been seen. */
  readonly linksSeenIn?: SeenIn;
}

type RulePairs = readonly (readonly [path: string, seenIn: SeenIn])[];

/** {@link GroundingRules} whose `seenIn` may be pairs, so that two rules can have one path. */
export interface Rules extends Omit<GroundingRules, "seenIn"> {
  readonly seenIn?: GroundingRules["seenIn"] | RulePairs;
  /** Whether a link, or a string that is nothing else, needs no evidence. */
  readonly isKnownLink?: (link: string) => boolean;
}

export function pairsOf({ seenIn = [] }: Rules): RulePairs {
  return Array.isArray(seenIn) ? seenIn : Object.entries(seenIn);
}

export function sourcesOf(seenIn: SeenIn): readonly Source[] {
  return typeof seenIn === "string" || "schema" in seenIn ? [seenIn] : seenIn;
}

const SOURCE_NAMES = new Map([
  ["user", "the user's words"],
  ["input", "the input"],
  ["tools", "a tool's reply"],
]);

/** Sources in words for a model, such as "the user's words or a reply of orders.get". */
export function describeSources(seenIn: SeenIn): string {
  const names = sourcesOf(seenIn).map((source) => {
    if (typeof source !== "string") return `the fact ${source.fact} of ${source.schema}`;
    return SOURCE_NAMES.get(source) ?? `a reply of ${source}`;
  });
  return names.join(" or ") || "an allowed source, of which there is none";
}

/** Whether a step leads from an object or list to its child at `key`. */
export function takesChild(step: Step, key: string | number, parent: object): boolean {
  if (!Array.isArray(parent)) {
    return step.kind === "values" || (step.kind === "key" && step.key === key);
  }
  if (step.kind !== "index") return step.kind === "each";
  return key === (step.index < 0 ? parent.length + step.index : step.index);
}
