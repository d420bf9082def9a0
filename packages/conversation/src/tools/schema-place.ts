import type { Path } from "@factgate/path";
import { followItem, followKey, followSingleValue } from "../arguments/follow-path.js";

/** A place in a call's arguments, as the rules see it. */
export interface SchemaPlace {
  /** Whether a handle may stand here and anywhere below. */
  readonly isOpen: boolean;
  /** What is left of the rules' paths that lead through here. An empty one names this place. */
  readonly paths: readonly Path[];
}

/** A place that no handle reaches. */
export const CLOSED: SchemaPlace = { isOpen: false, paths: [] };

/** The place of a property, or without a key, of those that the schema does not list. */
export function atKey(place: SchemaPlace, key?: string): SchemaPlace {
  return move(place, (path) => followKey(path, key));
}

/** The place of a tuple's item, or without an index, of any item. */
export function atItem(place: SchemaPlace, index?: number, length?: number): SchemaPlace {
  return move(place, (path) => followItem(path, index, length));
}

/** The same place, once its schema shows that it holds no list. */
export function atSingleValue(place: SchemaPlace): SchemaPlace {
  return move(place, followSingleValue);
}

function move(place: SchemaPlace, follow: (path: Path) => Path | undefined): SchemaPlace {
  const paths = place.paths.map(follow).filter((path) => path !== undefined);
  return { isOpen: place.isOpen || paths.some((path) => path.length === 0), paths };
}
