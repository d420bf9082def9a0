import { type Path, parsePath } from "@factgate/path";
import { parseRowPath, startsOf } from "@factgate/path/internal";
import type { Include, ListRule, Named, Shape } from "./contract.js";

/** A list rule at any depth, and where it stands in a reply. */
export interface PlacedRule {
  readonly rule: ListRule;
  /** The rules around it, the outermost first. */
  readonly outer: readonly PlacedRule[];
  /** Its own path, from the reply's root. */
  readonly path: Path;
  /** Where its rows' paths start, by their `up`. */
  readonly starts: readonly Path[];
}

/** The key of the fact that a reply which is only text gives. */
export const TEXT_KEY = "text";

/** The facts of a row that are not lists of rows. */
export function plainFactsOf(rule: ListRule): readonly (Include | Named)[] {
  return rule.keyAs ? [rule.keyAs, ...rule.include] : rule.include;
}

export function rulesOf({ lists = [] }: Shape, outer: readonly PlacedRule[] = []): PlacedRule[] {
  const around = outer.at(-1)?.starts;
  return lists
    .flatMap(({ rules }) => rules)
    .flatMap((rule) => {
      const own = parsePath(rule.path);
      const path = [...(around?.[0] ?? []), ...own];
      const placed = { rule, outer, path, starts: startsOf(own, around) };
      return [placed, ...rulesOf(rule, [...outer, placed])];
    });
}

/** A path as a field or a condition has it, from the reply's root. */
export function pathFromStarts(text: string, starts: readonly Path[]): Path {
  const { up, path } = parseRowPath(text);
  return [...(starts[up] ?? []), ...path];
}
