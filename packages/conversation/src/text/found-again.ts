import { type Range, replaceSpans } from "@factgate/detect";

/** A value in place of its handle. */
export interface Replacement extends Range {
  readonly text: string;
}

/** A handle that stays changes what stands beside the others, so they are tried again. */
const MAX_ROUNDS = 4;

/**
 * The replacements whose values would be hidden again if the text came back. One such as `IN`, or the
 * `Ada` in `Adas`, would reach the model in the next request. `text` starts at the offset `origin`.
 */
export function foundAgain(
  text: string,
  origin: number,
  replacements: readonly Replacement[],
  findKnown: (text: string) => readonly Range[],
): readonly Replacement[] {
  let tried = replacements;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const local = tried.map((one) => ({
      ...one,
      start: one.start - origin,
      end: one.end - origin,
    }));
    const revealed = replaceSpans(text, local, (one) => one.text);
    const left = replaceSpans(revealed, findKnown(revealed), ({ start, end }) =>
      " ".repeat(end - start),
    );
    let shift = -origin;
    const found = tried.filter(({ start, end, text: { length } }) => {
      const shown = left.slice(start + shift, start + shift + length);
      shift += length - (end - start);
      return !/[\p{L}\p{N}]/u.test(shown);
    });
    if (found.length === tried.length) return found;
    tried = found;
  }
  return [];
}
