import { isSensitiveKey } from "@factgate/compact";
import { sensitivityBeside } from "@factgate/compact/internal";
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
    if (kind === "key" && !masks) return false;
    return sensitivityBeside(key, (name) => asJson(getOwn(object, name))) !== undefined;
  };
}

/** A record is judged field by field, since its key may be an id that only looks sensitive. */
function holdsRecord(value: unknown): boolean {
  return [value].flat().some((item) => isObject(asJson(item)));
}
