import { maskText } from "@factgate/detect";
import { countCodePoints, maskEnd, maskStart } from "@factgate/detect/internal";
import { type Keep, splitRoom } from "./keep.js";

/** How much of a text will be kept. */
export interface TextLimit {
  readonly max: number;
  readonly keep: Keep;
}

/** Says what stands in place of all that must not be shown. */
export interface Concealer {
  /** Whether its marks stand for values that are gone, which a report then tells. Handles do not. */
  readonly losesValues: boolean;
  /**
   * With `masks`, what looks sensitive goes too, and else only what is known to be. Of a result
   * that is over the limit, only the ends that will be kept need to be there.
   */
  readonly text: (text: string, masks: boolean, limit?: TextLimit) => string;
  readonly number: (value: number) => string | number;
  /** For a value that a contract hides by name. */
  readonly hidden: (kind: string, value: unknown) => string;
}

/** Marks such as `[email]`, for where no conversation could give a value back. */
export const MARKS: Concealer = {
  losesValues: true,
  text(text, masks, limit) {
    if (!masks) return text;
    return limit && text.length > limit.max ? maskEnds(text, limit) : maskText(text);
  },
  number: (value) => value,
  hidden: (kind) => `[${kind}]`,
};

function maskEnds(text: string, { max, keep }: TextLimit): string {
  // One code point more than the limit shows that a cut is due.
  const start = maskStart(text, max + 1);
  const { tail } = splitRoom(max - 1, keep);
  return tail > 0 && countCodePoints(start) > max ? start + maskEnd(text, tail) : start;
}
