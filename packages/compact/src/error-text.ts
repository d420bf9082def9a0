import { filterJsonText } from "./filter-json-text.js";
import type { ConcealText } from "./handle.js";
import { gapIn } from "./keep.js";
import { maskStart } from "./mask-start.js";
import { Place } from "./place.js";
import { Reporter } from "./report.js";
import { isSensitiveKey } from "./sensitive-key.js";

const MAX_ERROR_LENGTH = 1200;

/** What may be shown of an error. */
export interface ErrorText {
  text: string;
  isMasked: boolean;
  isCut: boolean;
}

/** An error's blocks of text as one: each filtered as data, then masked and cut to 1,200 code points. */
export function filterErrorText(blocks: readonly string[], conceal?: ConcealText): ErrorText {
  const filter = { mask: !conceal, dropsKey: isSensitiveKey, reporter: new Reporter() };
  const root = Place.root([], [], isSensitiveKey, true);
  const joined = blocks.map((block) => filterJsonText(filter, block, root)).join("\n");
  // A key may stand in one block and its value in the next.
  const filtered = blocks.length > 1 ? filterJsonText(filter, joined, root) : joined;
  const masked = conceal ? conceal(filtered, true) : maskStart(filtered, MAX_ERROR_LENGTH + 1);
  const text = masked.slice(0, gapIn(masked, MAX_ERROR_LENGTH, "first").from);
  const report = filter.reporter.finish();
  return {
    text,
    isMasked: report?.masked !== undefined || !filtered.startsWith(text),
    isCut: report?.truncated !== undefined || text !== masked,
  };
}
