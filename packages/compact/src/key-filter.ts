import { isSensitiveKey } from "@factgate/detect";
import { normalizeKey } from "@factgate/detect/internal";
import type { CompactOptions } from "./options.js";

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
