import { firstCodePoints, lastCodePoints } from "./code-points.js";
import { maskText } from "./masks.js";

/**
 * How far before a window's end the masks can err for want of what follows. It must exceed the sum
 * of their bounded patterns' lengths, of which an e-mail address, at about 1,200, is the longest.
 */
const MARGIN = 4096;
const END_OF_TOKEN = /[^\w.-]|$/g;

/** The first `count` code points of `maskText(text)`, from no more of the text than they need. */
export function maskStart(text: string, count: number): string {
  const needed = 2 * count + MARGIN;
  let end = needed + MARGIN;
  while (true) {
    end = endOfWindow(text, end);
    const masked = maskText(text.slice(0, end));
    if (end >= text.length || masked.length >= needed) return firstCodePoints(masked, count);
    end *= 4;
  }
}

/** A JWT, or a token with a row of dots, is known only by its end, however far off that is. */
function endOfWindow(text: string, end: number): number {
  if (end >= text.length) return text.length;
  const start = text.slice(0, end);
  if (!start.includes("eyJ") && !start.endsWith("..")) return end;
  END_OF_TOKEN.lastIndex = end;
  return END_OF_TOKEN.exec(text)?.index ?? text.length;
}

/** The last `count` code points of `maskText(text)`. */
export function maskEnd(text: string, count: number): string {
  return lastCodePoints(maskText(text), count);
}
