import { countCodePoints, firstCodePoints, lastCodePoints } from "./code-points.js";
import { filterJsonText } from "./filter-json-text.js";
import type { ConcealText } from "./handle.js";
import { keptText, splitRoom } from "./keep.js";
import { maskEnd, maskStart } from "./mask-start.js";
import type { Place } from "./place.js";
import type { Walk } from "./walk.js";

/** A text with any JSON in it filtered, then masked, then cut. Only what is kept is masked. */
export function copyText(walk: Walk, original: string, place: Place): string {
  const { limits, keep, mask, reporter } = walk;
  if (reporter.conceal) return copyConcealed(walk, original, place, reporter.conceal);
  const max = limits.maxStringLength;
  const text = filterJsonText(walk, original, place);
  // One code point more than the limit shows that a cut is due.
  const start = mask ? maskStart(text, max + 1) : text;
  if (start.length <= max || countCodePoints(start) <= max) {
    if (start !== text) reporter.masked(place.path);
    return start;
  }

  const room = splitRoom(max - 1, keep);
  const head = firstCodePoints(start, room.head);
  const tail = room.tail === 0 ? "" : (mask ? maskEnd : lastCodePoints)(text, room.tail);
  if (!text.startsWith(head) || !text.endsWith(tail)) reporter.masked(place.path);
  reporter.truncated(place.path, "max_string_length", Math.max(max + 1, countCodePoints(text)));
  return `${head}…${tail}`;
}

function copyConcealed(walk: Walk, original: string, place: Place, conceal: ConcealText): string {
  const { limits, keep, mask, reporter } = walk;
  const text = conceal(filterJsonText({ ...walk, mask: false }, original, place), mask);
  const size = text.length <= limits.maxStringLength ? text.length : countCodePoints(text);
  if (size <= limits.maxStringLength) return text;
  reporter.truncated(place.path, "max_string_length", size);
  return keptText(text, limits.maxStringLength - 1, keep);
}
