import type { KnownUrls } from "./known-urls.js";
import type { Ledger } from "./media.js";
import { isMediaUrl, type Visit } from "./visits.js";

/**
 * Each URL that is not known, once, in the order met. Keys are read as well as values. Without
 * `known`, only the URLs of media values are.
 */
export function unknownUrls(
  visits: readonly Visit[],
  ledger: Ledger,
  known: KnownUrls | undefined,
): string[] {
  const unknownIn = (text: string) => known?.unknownIn(text) ?? [];
  const unknownAt = (visit: Visit): string[] => {
    if (typeof visit.value !== "string") return [];
    if (!isMediaUrl(visit)) return unknownIn(visit.value);
    return ledger.has(visit.value) ? [] : [visit.value];
  };
  return [...new Set(visits.flatMap((visit) => unknownIn(visit.key).concat(unknownAt(visit))))];
}
