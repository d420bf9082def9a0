import type { MediaInfo, Track } from "mediainfo.js";

export type ReadChunk = (length: number, offset: number) => Promise<Uint8Array>;

/** An instance of MediaInfo, and the files that wait for it. */
interface Lane {
  instance?: MediaInfo;
  waiting: number;
  queue: Promise<unknown>;
}

/** An instance holds tens of megabytes and reads one file at a time. One slow read must not hold up all. */
const lanes = Array.from({ length: 3 }, (): Lane => ({ waiting: 0, queue: Promise.resolve() }));

export function tracksOf(size: number, read: ReadChunk): Promise<readonly Track[]> {
  const lane = lanes.reduce((best, other) => (other.waiting < best.waiting ? other : best));
  lane.waiting++;
  const turn = lane.queue.then(() => analyze(lane, size, read));
  lane.queue = turn.catch(() => {}).then(() => lane.waiting--);
  return turn;
}

async function analyze(lane: Lane, size: number, read: ReadChunk): Promise<readonly Track[]> {
  const { mediaInfoFactory } = await import("mediainfo.js");
  const instance = lane.instance ?? (await mediaInfoFactory({ chunkSize: 1024 * 1024 }));
  // One that fails halfway is not used again.
  lane.instance = undefined;
  const { media } = await instance.analyzeData(size, read);
  instance.reset();
  lane.instance = instance;
  return media?.track ?? [];
}
