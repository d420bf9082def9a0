import { firstCodePoints, lastCodePoints } from "./code-points.js";
import { maskText, writeMasks } from "./mask-text.js";
import { findShapes } from "./shapes/find-shapes.js";
import { matchFrom } from "./shapes/patterns.js";
import { startOfOpenKey } from "./shapes/private-key.js";

/**
 * How far from a window's edge the masks can err for want of what lies beyond it. It must exceed
 * their longest bounded pattern, a JWT's first two parts or a header of cookies at about 1,100.
 */
const MARGIN = 4096;
/** No value but a private key runs on past this, however long it is. Numbers run on past a space. */
const END_OF_RUN = /["\n]|(?<![\d ()./-]) |$/g;

/** The first `count` code points of `maskText(text)`, from no more of the text than they need. */
export function maskStart(text: string, count: number): string {
  const needed = 2 * count + MARGIN;
  for (let end = needed + MARGIN; ; end *= 4) {
    const masked = maskText(text.slice(0, end));
    if (end >= text.length || masked.length >= needed) return firstCodePoints(masked, count);
  }
}

/** The last `count` code points of `maskText(text)`, from no more of the text than they need. */
export function maskEnd(text: string, count: number): string {
  for (let length = 2 * count + 2 * MARGIN; length < text.length; length *= 4) {
    const edge = text.length - length;
    // The window may start inside a value, which it then cannot tell from plain text.
    const trusted = matchFrom(END_OF_RUN, text, edge + MARGIN)?.index ?? text.length;
    if (text.length - trusted < count) continue;
    const start = startOfOpenKey(text, edge);
    const spans = findShapes(text.slice(start))
      .map((span) => ({ ...span, start: span.start + start, end: span.end + start }))
      .filter(({ end }) => end > trusted);
    const from = Math.min(trusted, spans[0]?.start ?? trusted);
    const masked = writeMasks(text, spans).slice(from);
    if (masked.length >= 2 * count) return lastCodePoints(masked, count);
  }
  return lastCodePoints(maskText(text), count);
}
