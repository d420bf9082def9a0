import type { Range } from "../span.js";
import { colourBefore } from "./colours.js";
import { isAlphanumericAt } from "./edges.js";

/** How far an identifier is followed on each side. */
const REACH = 100;
const JOINTS = "_.-";
const HASH = /^(?=.*\d)[\da-f]{7,}$|^[\da-z]{32,}$/i;
const COMPOUND = /^(?:\p{L}+-)*(?:-\p{L}+)*$/u;

/** The identifier or file name around a name, such as `mia_li_3668`, if it stands in one. */
export function identifierAround(text: string, name: Range): Range | undefined {
  const range = widen(text, name, (at, step) => {
    if (colourBefore(text, at + 1) > 0) return false;
    const isJoint = JOINTS.includes(text[at] ?? " ") && isAlphanumericAt(text, at + step);
    return isJoint || isAlphanumericAt(text, at);
  });
  // What follows one of these may be the rest of an escape. The next reading decides.
  if (/[\\%&#]/.test(text.charAt(range.start - 1))) return undefined;
  const rest = text.slice(range.start, name.start) + text.slice(name.end, range.end);
  return COMPOUND.test(rest) || /\s/.test(text.slice(name.start, name.end)) ? undefined : range;
}

/** A short text turns up by chance in a hash or in encoded data. */
export function isInsideHash(text: string, found: Range): boolean {
  const { start, end } = widen(text, found, (at) => isAlphanumericAt(text, at));
  return end - start > found.end - found.start + 2 && HASH.test(text.slice(start, end));
}

function widen(text: string, range: Range, goesOn: (at: number, step: number) => boolean): Range {
  let { start, end } = range;
  while (start > Math.max(0, range.start - REACH) && goesOn(start - 1, -1)) start--;
  while (end < Math.min(text.length, range.end + REACH) && goesOn(end, 1)) end++;
  return { start, end };
}
