// Keys that do not say what their value is, whatever words they hold.
import { type JsonSpan, stringAt } from "../json/scan-json.js";

/** A long number, a word in which digits and letters alternate, or a package's place in a lock file. */
const ID = /\d{4}|\d[a-z]+\d+[a-z]+\d|^node_modules\//i;
const DEPENDENCY_LIST = /dependencies(?:Meta)?$|^(?:overrides|resolutions|requires?|require-dev)$/i;
const VERSION =
  /^(?:[\^~<>=v]{0,2} ?\d{1,4}(?:\.[\dx*]|$| )|\*$|latest$|(?:workspace|npm|catalog):)/;
const VERSION_RANGE = /^[\^~]\d{1,4}\.\d{1,4}\.\d{1,4}$/;
const CONDITIONAL = /(?<=\s\?\s)"[^"]*"\s+:/y;

/** Whether a key is a record's id, as `credit_card_4421486` is. */
export const isIdKey = (key: string): boolean => ID.test(key);

/** Whether an entry is a package that a manifest depends on, as `"cookie": "^1.0.1"` is. */
export function isDependency(text: string, entry: JsonSpan, parent: JsonSpan): boolean {
  if (entry.kind === "string") return isVersion(stringAt(text, entry), parent.key);
  return entry.kind === "object" && listsPackages(parent.key);
}

/** Whether the keys under this one are the names of packages. */
export const listsPackages = (key = ""): boolean => DEPENDENCY_LIST.test(key);

/** Whether a value is the version of a package, given the key of the object that it is in. */
export const isVersion = (value: string, outerKey?: string): boolean =>
  (listsPackages(outerKey) ? VERSION : VERSION_RANGE).test(value);

/** Whether an entry is only the two branches of `isHidden ? "password" : "text"`. */
export function isConditional(text: string, { entryStart }: JsonSpan): boolean {
  if (text[entryStart - 2] !== "?") return false;
  CONDITIONAL.lastIndex = entryStart;
  return CONDITIONAL.test(text);
}
