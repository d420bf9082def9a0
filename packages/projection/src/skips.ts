import { isSensitiveKey } from "@factgate/detect";
import { sensitivityBeside, sensitivityOf } from "@factgate/detect/internal";
import type { Path } from "@factgate/path";
import { asJson, getOwn, isObject, type Skips } from "@factgate/path/internal";

/**
 * What these paths pass over, if anything. Nobody named the keys that `[*]` reaches, so the key
 * filter judges them. Under `mask`, a named `value` is judged by the `name` beside it.
 */
export function skipsOf(paths: readonly Path[], masks: boolean): Skips | undefined {
  const hasValues = paths.some((path) => path.some(({ kind }) => kind === "values"));
  if (!hasValues && !masks) return undefined;
  return (object, key, value, { kind }) => {
    if (kind === "values" && !holdsRecord(value) && isSensitiveKey(key)) return true;
    if (kind === "values" && masks && isNamedSecret(key, value)) return true;
    if (kind === "key" && !masks) return false;
    return sensitivityBeside(key, (name) => asJson(getOwn(object, name))) !== undefined;
  };
}

/** A record is judged field by field, since its key may be an id that only looks sensitive. */
function holdsRecord(value: unknown): boolean {
  const items = [value].flat();
  return items.length > 0 && items.every((item) => isObject(asJson(item)));
}

/** In `{ DB_PASSWORD: { value: … } }` the key is the name beside the value. */
function isNamedSecret(key: string, record: unknown): boolean {
  const hasValue = ["value", "Value"].some((name) => getOwn(record, name) !== undefined);
  return hasValue && sensitivityOf(key) === "credential";
}
