import type { Path, Step } from "@factgate/path";

/** A place in a call's arguments, as the rules see it. */
export interface SchemaPlace {
  /** Whether a handle may stand here and anywhere below. */
  readonly isOpen: boolean;
  /** What is left of the rules' paths that lead through here. An empty one names this place. */
  readonly paths: readonly Path[];
}

/** A place that no handle reaches. */
export const CLOSED: SchemaPlace = { isOpen: false, paths: [] };

/** The place one step down, which those paths reach whose next step `leads` there. */
function below(place: SchemaPlace, leads: (step: Step) => boolean): SchemaPlace {
  const paths = place.paths.filter(([step]) => step && leads(step)).map((path) => path.slice(1));
  return { isOpen: place.isOpen || paths.some((path) => path.length === 0), paths };
}

/** The place of a property, or without a key, of those that the schema does not list. */
export const atKey = (place: SchemaPlace, key?: string): SchemaPlace =>
  below(place, (step) => step.kind === "values" || (step.kind === "key" && step.key === key));

/** The place of a tuple's item, or without an index, of any item. */
export function atItem(place: SchemaPlace, index?: number, length = 0): SchemaPlace {
  return below(place, (step) => {
    if (step.kind !== "index") return step.kind === "each";
    return index === undefined || step.index === index || step.index === index - length;
  });
}
