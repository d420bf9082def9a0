/**
 * A text of at most `maxBytes`, which says so if it was cut. `size` is that of the whole text in
 * bytes, so `start` need hold no more of it than fits.
 */
export function cutText(start: string, size: number, maxBytes: number): string {
  if (size <= maxBytes) return start;
  const mark = `\n[cut from ${size} bytes]`;
  const { read } = new TextEncoder().encodeInto(start, new Uint8Array(maxBytes - mark.length));
  return start.slice(0, read) + mark;
}
