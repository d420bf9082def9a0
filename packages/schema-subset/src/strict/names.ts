import type { Shape } from "./shape.js";

/** Gives each shape one name that no other has. */
export interface Namer {
  readonly nameOf: (shape: Shape) => string;
  /** The shapes named so far. It may grow during a loop over it. */
  readonly named: ReadonlyMap<Shape, string>;
}

export function createNamer(stemFor: (shape: Shape) => string): Namer {
  const named = new Map<Shape, string>();
  const taken = new Set<string>();
  const nameOf = (shape: Shape): string => {
    const name = named.get(shape) ?? freeName(stemFor(shape), taken);
    named.set(shape, name);
    taken.add(name);
    return name;
  };
  return { nameOf, named };
}

/** A name for a shape, from where it stands in the original. */
export function stemOf({ path }: Shape): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\W/g, "") || "Root";
}

/** `stem`, or the first of `stem_2`, `stem_3`… that is not taken. */
export function freeName(stem: string, taken: ReadonlySet<string>): string {
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}_${number}`;
  return name;
}
