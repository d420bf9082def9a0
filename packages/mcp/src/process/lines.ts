/** A line without its end, or `null` for one past the limit, whose bytes were not kept. */
export type Line = Buffer | null;

export const NEWLINE = 0x0a;

/**
 * The lines of a stream, in batches as they arrive. `readline` would hold a line of any length and
 * would hide bytes that are not UTF-8.
 */
export async function* linesOf(
  stream: AsyncIterable<Buffer>,
  maxBytes: number,
): AsyncGenerator<Line[]> {
  let pieces: Buffer[] = [];
  let size = 0;
  const keep = (piece: Buffer): void => {
    size += piece.length;
    if (size > maxBytes) pieces = [];
    else pieces.push(piece);
  };
  const finish = (): Line => {
    const line = pieces.length > 1 ? Buffer.concat(pieces) : (pieces[0] ?? null);
    [pieces, size] = [[], 0];
    return line;
  };

  for await (const chunk of stream) {
    const lines: Line[] = [];
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      keep(chunk.subarray(start, end));
      lines.push(finish());
      start = end + 1;
    }
    keep(chunk.subarray(start));
    if (lines.length > 0) yield lines;
  }
  if (size > 0) yield [finish()];
}
