// Objects whose keys are data, which a draft reads with `[*]` and never names.

import { isSensitiveKey, maskText } from "@factgate/detect";
import type { Fields } from "@factgate/detect/internal";
import { getOwn, isObject, isStructure } from "@factgate/path/internal";
import { fieldsIn, type Seen } from "./seen.js";

const MAX_FIXED_KEYS = 200;
const DATA_KEY =
  /^[\d.:+ -]+$|\d{5}|\d{4}-\d\d|[\da-f]{16}|^[/\\]|:\/\/|^[a-z]{2,8}_(?=[^_]*\d)(?=[^_]*[A-Z])[^_]{10,}$/;
const ID_KEYS = ["id", "ID", "Id", "_id", "uid"];

/** Whether a key is an id, a date, an address or the like, which a draft must not repeat. */
export function isDataKey(key: string, seen: Seen): boolean {
  const isOwnId = seen.some((value) => ID_KEYS.some((idKey) => getOwn(value, idKey) === key));
  return isOwnId || DATA_KEY.test(key) || maskText(key) !== key;
}

/** Whether most keys are data, or there are too many to be names, or each holds a record. */
export function isMap(fields: Fields): boolean {
  const named = [...fields].filter(([key, seen]) => !isDataKey(key, seen));
  // `[*]` skips a sensitive key only if it holds a scalar.
  if (named.some(([key, seen]) => isSensitiveKey(key) && seen.some(isStructure))) return false;
  if (fields.size === 0) return false;
  return fields.size > MAX_FIXED_KEYS || named.length * 2 <= fields.size || holdsRecords(fields);
}

/** Whether most keys are missing from some of the objects, as in `metadata` across samples. */
export function keysDiffer(fields: Fields, seen: Seen): boolean {
  const filled = seen.filter((value) => isObject(value) && Object.keys(value).length > 0);
  const shared = [...fields.values()].filter((values) => values.length === filled.length);
  return shared.length * 2 < fields.size;
}

/** Objects of one shape are records if they are under titles, people's names or numbered keys. */
function holdsRecords(fields: Fields): boolean {
  const shapes = new Set(Array.from(fields.values(), (seen) => [...fieldsIn(seen).keys()].join()));
  if (shapes.size > 1 || shapes.has("")) return false;
  const keys = [...fields.keys()];
  if (keys.some((key) => key.includes(" "))) return true;
  return keys.length > 1 && keys.every((key) => /\d/.test(key));
}
