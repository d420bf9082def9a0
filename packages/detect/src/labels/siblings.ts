import { type Sensitivity, sensitivityOf, strictestOf } from "./sensitive-key.js";

/** The keys that say what a `value` beside them is, as in a list of headers or of AWS tags. */
export const NAMING_KEYS: readonly string[] = ["name", "key", "Name", "Key"];

/** Whether this key holds what one of {@link NAMING_KEYS} names. */
export const isValueKey = (key: string): boolean => key === "value" || key === "Value";

const isDataKey = (key: string): boolean => key === "data" || key === "stringData";

/** Whether {@link sensitivityBeside} can have anything to say about a key. */
export const dependsOnSiblings = (key: string): boolean => isValueKey(key) || isDataKey(key);

/**
 * Why a key goes on account of the other members of its object, if it does: a `value` beside a
 * sensitive name, or the data of a Kubernetes Secret. A name that only `dropsKey` knows is personal.
 */
export function sensitivityBeside(
  key: string,
  sibling: (name: string) => unknown,
  dropsKey?: (name: string) => boolean,
): Sensitivity | undefined {
  if (isDataKey(key)) return sibling("kind") === "Secret" ? "credential" : undefined;
  if (!isValueKey(key)) return undefined;
  const names = NAMING_KEYS.map((name) => sibling(name)).filter((name) => typeof name === "string");
  const own = dropsKey && names.some((name) => dropsKey(name)) ? "personal" : undefined;
  return strictestOf(names.map((name) => sensitivityOf(name))) ?? own;
}
