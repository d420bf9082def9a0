import type { CompactOptions } from "./options.js";
import { isSensitiveKey, normalizeKey } from "./sensitive-key.js";

/** The keys that say what a `value` beside them is, as in a list of headers or of AWS tags. */
export const NAMING_KEYS: readonly string[] = ["name", "key", "Name", "Key"];

/** Whether this key holds what one of {@link NAMING_KEYS} names. */
export function isValueKey(key: string | undefined): boolean {
  return key === "value" || key === "Value";
}

/** The default filter, plus what the options add to it. */
export function createKeyFilter(options: CompactOptions): (key: string) => boolean {
  const exact = new Set(options.dropKeys?.map((key) => key.normalize()));
  // A fragment without a letter or digit would be found in every key.
  const fragments = (options.dropKeyFragments ?? []).map(normalizeKey).filter(Boolean);
  const holdsFragment = (key: string): boolean => {
    const normalized = normalizeKey(key);
    return fragments.some((fragment) => normalized.includes(fragment));
  };
  return (key) =>
    isSensitiveKey(key) ||
    (exact.size > 0 && exact.has(key.normalize())) ||
    (fragments.length > 0 && holdsFragment(key));
}
