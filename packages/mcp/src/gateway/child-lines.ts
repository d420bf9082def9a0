import { linesOf, NEWLINE } from "../process/lines.js";
import type { Pacer } from "./relay/pacer.js";

/** A line past the limit, and the id of the request that it answers, if that can be told. */
export interface Oversized {
  readonly id: number | undefined;
}

const EDGE_BYTES = 96;
const ID_AT_START = /^\s*\{\s*(?:"jsonrpc"\s*:\s*"2\.0"\s*,\s*)?"id"\s*:\s*(\d+)/;
const ID_AT_END = /[,{]\s*"id"\s*:\s*(\d+)\s*(?:,\s*"jsonrpc"\s*:\s*"2\.0"\s*)?\}\s*$/;

/** A child's lines. Of one past the limit only the ends are read, where a message has its id. */
export async function* childLines(
  stdout: AsyncIterable<Buffer>,
  maxBytes: number,
  pacer?: Pacer,
): AsyncGenerator<Buffer | Oversized> {
  let start = "";
  let end = "";
  // No piece goes past the end of a line, so the ends belong to the line that `linesOf` gives next.
  async function* watchedPieces(): AsyncGenerator<Buffer> {
    for await (const chunk of stdout) {
      for (const piece of piecesOf(chunk)) {
        if (start.length < EDGE_BYTES) start += piece.toString("latin1", 0, EDGE_BYTES);
        end = (end + piece.subarray(-EDGE_BYTES).toString("latin1")).slice(-EDGE_BYTES);
        pacer?.begin();
        yield piece;
        if (pacer?.isOverShare()) await pacer.pause();
      }
    }
  }
  for await (const [line] of linesOf(watchedPieces(), maxBytes)) {
    yield line ?? { id: idIn(start, end) };
    [start, end] = ["", ""];
  }
}

function* piecesOf(chunk: Buffer): Generator<Buffer> {
  for (let from = 0; from < chunk.length; ) {
    const to = chunk.indexOf(NEWLINE, from) + 1 || chunk.length;
    yield chunk.subarray(from, to);
    from = to;
  }
}

/** The id of an answer that is no JSON, because of a `NaN` in it or of text before it. */
export function garbledAnswerId(line: string): number | undefined {
  const message = line.slice(line.indexOf("{"));
  if (!/"(?:result|error)"\s*:/.test(message)) return undefined;
  return idIn(message.slice(0, EDGE_BYTES), message.slice(-EDGE_BYTES));
}

function idIn(start: string, end: string): number | undefined {
  const match = ID_AT_START.exec(start) ?? ID_AT_END.exec(end);
  return match ? Number(match[1]) : undefined;
}
