import { decodeEscapes, ESCAPE } from "./json/tokens.js";
import { type Range, withoutOverlaps } from "./span.js";

/** A text with some levels of JSON's escapes undone. */
export interface Layer {
  readonly text: string;
  /** Where an offset of this text lies in the original. */
  readonly locate: (offset: number) => number;
}

const MAX_LEVELS = 3;
const WINDOW = 1 << 18;
/** More than any pattern looks before or after what it finds. */
const MARGIN = 1 << 13;

/** A text as it is. */
export const layerOf = (text: string): Layer => ({ text, locate: (offset) => offset });

/** The layer with one more level of escapes undone, if it has any. */
export function unescapeOnce({ text, locate }: Layer): Layer | undefined {
  const decoded = decodeEscapes(text);
  if (decoded.length === text.length) return undefined;
  const offsets = new Uint32Array(decoded.length + 1);
  let next = 0;
  let offset = 0;
  for (const { 0: sequence, index } of text.matchAll(ESCAPE)) {
    while (offset <= index) offsets[next++] = offset++;
    offset = index + sequence.length;
  }
  while (offset <= text.length) offsets[next++] = offset++;
  return { text: decoded, locate: (at) => locate(offsets[at] ?? text.length) };
}

/**
 * What `find` finds in a text as it is and with up to three levels of JSON's escapes undone, in the
 * original's offsets and in order. Of spans that overlap the longer wins, then the more unescaped.
 * A span that starts or ends inside an escape is widened to hold all of it.
 */
export function findUnescaped<Found extends Range>(
  text: string,
  find: (text: string) => Found[],
): readonly Found[] {
  if (text.length <= 2 * WINDOW) return findInWhole(text, find);
  const found: (readonly Found[])[] = [];
  for (let from = 0; from < text.length; from += WINDOW) found.push(findInWindow(text, from, find));
  return withoutOverlaps(found.flat());
}

/** The spans that start in one window. A long text is read so, since reading takes many times its size. */
function findInWindow<Found extends Range>(
  text: string,
  from: number,
  find: (text: string) => Found[],
): Found[] {
  const start = Math.max(0, from - MARGIN);
  for (let margin = 2 * MARGIN; ; margin *= 4) {
    const end = Math.min(text.length, from + WINDOW + margin);
    const spans = findInWhole(text.slice(start, end), find)
      .map((span) => ({ ...span, start: span.start + start, end: span.end + start }))
      .filter((span) => span.start >= from && span.start < from + WINDOW);
    if (end === text.length || spans.every((span) => span.end < end - MARGIN)) return spans;
  }
}

function findInWhole<Found extends Range>(text: string, find: (text: string) => Found[]) {
  if (!text.includes("\\")) return withoutOverlaps(find(text));
  const layers = layersOf(text);
  const found = layers.flatMap(({ text, locate }) =>
    find(text).map((span) => ({ ...span, start: locate(span.start), end: locate(span.end) })),
  );
  const [deepest, shallowest] = [layers[0], layers.at(-2)];
  if (!deepest || !shallowest || found.length === 0) return withoutOverlaps(found);
  const meant = withoutMisreadings(found, boundariesOf(deepest));
  const boundaries = boundariesOf(shallowest);
  return withoutOverlaps(meant.map((span) => widen(span, boundaries)));
}

/** The most unescaped comes first. */
function layersOf(text: string): Layer[] {
  const layers: Layer[] = [];
  let layer: Layer | undefined = layerOf(text);
  while (layer) {
    layers.unshift(layer);
    layer = layers.length > MAX_LEVELS ? undefined : unescapeOnce(layer);
  }
  return layers;
}

/** Has a 1 at each offset of the original that is inside none of the layer's escapes. */
function boundariesOf({ text, locate }: Layer): Uint8Array {
  const boundaries = new Uint8Array(locate(text.length) + 1);
  for (let offset = 0; offset <= text.length; offset++) boundaries[locate(offset)] = 1;
  return boundaries;
}

/** In `\nada`, the span `nada` is a misreading if `ada` was found too. */
function withoutMisreadings<Found extends Range>(spans: Found[], boundaries: Uint8Array): Found[] {
  const ranges = new Set(spans.map(({ start, end }) => `${start}-${end}`));
  return spans.filter(({ start, end }) => {
    if (boundaries[start] && boundaries[end]) return true;
    return !ranges.has(`${boundaries.indexOf(1, start)}-${boundaries.lastIndexOf(1, end)}`);
  });
}

function widen<Found extends Range>(span: Found, boundaries: Uint8Array): Found {
  const start = boundaries.lastIndexOf(1, span.start);
  return { ...span, start, end: boundaries.indexOf(1, span.end) };
}
