import type { MediaFile } from "@factgate/receipt";
import { fileTypeFromBuffer } from "file-type";
import type { MediaInfo, Track } from "mediainfo.js";

export type Measured = Pick<
  MediaFile,
  "type" | "content_type" | "width" | "height" | "duration_ms"
> & {
  /** Without a dot. */
  readonly extension: string | undefined;
};

type ReadChunk = (length: number, offset: number) => Promise<Uint8Array>;

const HEAD_BYTES = 64 * 1024;
const MAY_HAVE_TRACKS = /^(?:image|audio|video)\/|^application\/(?:ogg|mxf)/;

/** What the bytes say that a file is. Its name, and what the uploader claims, count for nothing. */
export async function measure(size: number, read: ReadChunk): Promise<Measured> {
  const kind = await fileTypeFromBuffer(await read(HEAD_BYTES, 0)).catch(() => undefined);
  const mime = kind?.mime.split(";")[0] ?? null;
  const unmeasured = { width: null, height: null, duration_ms: null };
  const plain: Measured = { type: "file", content_type: mime, extension: kind?.ext, ...unmeasured };
  if (mime === null || !MAY_HAVE_TRACKS.test(mime)) return plain;

  const tracks = await tracksOf(size, read);
  const first = (type: Track["@type"]) => tracks.find((track) => track["@type"] === type);
  const [video, audio] = [first("Video"), first("Audio")];
  // An animated WebP or GIF has a video track, and an MP3's cover is an image track.
  if (mime.startsWith("image/"))
    return { ...plain, type: "image", ...sidesOf(first("Image") ?? video) };

  const duration_ms =
    numberIn(first("General"), "Duration", 1000) ?? numberIn(video ?? audio, "Duration", 1000);
  if (video) return { ...plain, type: "video", ...sidesOf(video), duration_ms };
  if (!audio) return plain;
  return { ...plain, type: "audio", content_type: mime.replace(/^video/, "audio"), duration_ms };
}

function sidesOf(track: Track | undefined): Pick<Measured, "width" | "height"> {
  return { width: numberIn(track, "Width"), height: numberIn(track, "Height") };
}

function numberIn(track: Track | undefined, field: string, scale = 1): number | null {
  const value = Math.round(Number(track && Reflect.get(track, field)) * scale);
  return Number.isSafeInteger(value) && value >= 0 ? value : null;
}

let instance: MediaInfo | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** An instance holds tens of megabytes and reads one file at a time, so files take turns. */
function tracksOf(size: number, read: ReadChunk): Promise<readonly Track[]> {
  const turn = queue.then(async () => {
    const { mediaInfoFactory } = await import("mediainfo.js");
    const current = instance ?? (await mediaInfoFactory({ chunkSize: 1024 * 1024 }));
    // One that fails halfway is not used again.
    instance = undefined;
    const { media } = await current.analyzeData(size, read);
    current.reset();
    instance = current;
    return media?.track ?? [];
  });
  queue = turn.catch(() => {});
  return turn;
}
