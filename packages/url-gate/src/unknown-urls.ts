import type { Ledger } from "./media.js";
import { createUrlFinder } from "./urls-in-text.js";
import { isMediaUrl, type Visit } from "./visits.js";

/** Each URL that is not known, once, in the order met. Keys are read as well as values. */
export function unknownUrls(
  visits: readonly Visit[],
  ledger: Ledger,
  allowedUrls: readonly string[],
): string[] {
  const unknownIn = createUrlFinder(new Set([...ledger.keys(), ...allowedUrls]));
  const unknownAt = (visit: Visit): string[] => {
    if (typeof visit.value !== "string") return [];
    if (!isMediaUrl(visit)) return unknownIn(visit.value);
    return ledger.has(visit.value) ? [] : [visit.value];
  };
  return [...new Set(visits.flatMap((visit) => unknownIn(visit.key).concat(unknownAt(visit))))];
}
