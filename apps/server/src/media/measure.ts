import type { MediaFile } from "@factgate/receipt";
import { fileTypeFromBuffer } from "file-type";
import type { Track } from "mediainfo.js";
import { type ReadChunk, tracksOf } from "./tracks.js";

export type Measured = Pick<
  MediaFile,
  "type" | "content_type" | "width" | "height" | "duration_ms"
> & {
  /** Without a dot. */
  readonly extension: string | undefined;
};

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
  const picture = mime.startsWith("image/") ? sidesOf(first("Image") ?? video) : undefined;
  if (picture?.width) return { ...plain, type: "image", ...picture };
  // Some signatures are two or three letters, with which a text may begin too.
  if (picture || !(video || audio)) return { ...plain, content_type: null, extension: undefined };

  const duration_ms =
    numberIn(first("General"), "Duration", 1000) ?? numberIn(video ?? audio, "Duration", 1000);
  if (video) return { ...plain, type: "video", ...sidesOf(video), duration_ms };

  return { ...plain, type: "audio", content_type: mime.replace(/^video/, "audio"), duration_ms };
}

function sidesOf(track: Track | undefined): Pick<Measured, "width" | "height"> {
  return { width: numberIn(track, "Width"), height: numberIn(track, "Height") };
}

function numberIn(track: Track | undefined, field: string, scale = 1): number | null {
  const value = Math.round(Number(track && Reflect.get(track, field)) * scale);
  return Number.isSafeInteger(value) && value >= 0 ? value : null;
}
