import {
  type Fields,
  isAboutPerson,
  isMarkedSecret,
  onlyDescribes,
  type Personhood,
  personhoodUnder,
  sensitivityBeside,
  sensitivityOf,
} from "@factgate/detect/internal";
import { getOwn, isObject, structureIn } from "@factgate/path/internal";
import { isPlumbing } from "./links.js";
import { isDataKey } from "./maps.js";
import { itemsIn, type Seen } from "./seen.js";

/** Why a draft does not show a field. */
export type Omission = "credential" | "personal" | "bulk" | "plumbing" | "data_key";

/** What the keys above some values say of them. */
export interface Context {
  readonly personhood: Personhood;
  /** Set inside a list such as `secrets` or `addresses`. */
  readonly listOf?: "credential" | "personal";
}

/** The objects at one path. */
export interface Owner extends Context {
  readonly seen: Seen;
  readonly fields: Fields;
  /** How many keys lie between them and their row or the root. */
  readonly depth: number;
}

/** The reason not to show one field of `owner`, if there is one. */
export function omissionOf(key: string, owner: Owner): Omission | undefined {
  const { fields, listOf, personhood, depth } = owner;
  const seen = fields.get(key) ?? [];
  if (isDataKey(key, seen)) return "data_key";
  if (isMarkedSecret(key, fields)) return "credential";
  if (holdsRows(seen)) return undefined;

  const sensitivity = sensitivityOf(key) ?? sensitivityAmong(key, owner);
  if (sensitivity) return listOf === "credential" ? listOf : sensitivity;
  if (listOf && !onlyDescribes(key, fields)) return listOf;
  if (!seen.some(isObject) && isAboutPerson(key, seen, personhood)) return "personal";
  return isPlumbing(key, fields, depth) ? "plumbing" : undefined;
}

/** The context of the values under a key that is shown. */
export function contextUnder(key: string, { personhood, listOf }: Context): Context {
  const sensitivity = sensitivityOf(key);
  const own = sensitivity === "bulk" ? undefined : sensitivity;
  return {
    // The name on an address is a person's.
    personhood: own === "personal" ? "likely" : personhoodUnder(key, personhood),
    listOf: listOf === "credential" ? listOf : (own ?? listOf),
  };
}

/** Whether all that was seen are lists of objects, whose fields are judged one by one. */
function holdsRows(seen: Seen): boolean {
  const items = itemsIn(seen);
  const areLists = seen.every((value) => value === null || Array.isArray(value));
  return areLists && items.some(isObject) && items.every((item) => item === null || isObject(item));
}

function sensitivityAmong(key: string, { seen, fields }: Owner): Omission | undefined {
  // `mask: true` decides on these row by row, so that MODE keeps its value beside DB_PASSWORD.
  const isScalar = !fields.get(key)?.some((value) => isObject(value) || structureIn(value));
  if (isScalar && (key === "value" || key === "Value")) return undefined;
  return seen
    .filter(isObject)
    .map((object) => sensitivityBeside(key, (name) => getOwn(object, name)))
    .find(Boolean);
}
