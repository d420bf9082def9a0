import { addAbortSignal, Readable } from "node:stream";
import type { ByteRange } from "./media-store.js";

type Open = (range: ByteRange, signal: AbortSignal) => Promise<Readable>;

/**
 * A range of a remote file, at the reader's pace. Only time spent waiting for the source counts
 * towards `stallMs`. Either end may drop a connection that a paused reader leaves idle, so one that
 * breaks is opened again where it stopped.
 */
export async function download(range: ByteRange, stallMs: number, open: Open): Promise<Readable> {
  const stop = new AbortController();
  let position = range.start;

  async function unlessStalled<Value>(work: Promise<Value>): Promise<Value> {
    const timer = setTimeout(() => stop.abort(new Error("The source has stalled.")), stallMs);
    return work.finally(() => clearTimeout(timer));
  }

  async function connect(): Promise<AsyncIterator<Buffer, undefined>> {
    const body = await open({ start: position, end: range.end }, stop.signal);
    return addAbortSignal(stop.signal, body)[Symbol.asyncIterator]();
  }

  let chunks = await unlessStalled(connect());

  /** One new connection for each chunk at most, so a source that gives nothing fails. */
  async function nextChunk(): Promise<Buffer | null> {
    const { value } = await chunks.next().catch(async (error: unknown) => {
      if (position > range.end) return { value: undefined };
      if (stop.signal.aborted) throw error;
      chunks = await connect();
      return chunks.next();
    });
    position += value?.length ?? 0;
    return value ?? null;
  }

  return new Readable({
    read() {
      unlessStalled(nextChunk()).then(
        (chunk) => this.push(chunk),
        (error: Error) => this.destroy(error),
      );
    },
    destroy(error, done) {
      if (!this.readableEnded) stop.abort();
      done(error);
    },
  });
}
