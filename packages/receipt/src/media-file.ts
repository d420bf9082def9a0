import type { Artifact, MediaFile } from "@factgate/url-gate";
import { MEDIA_TYPES } from "@factgate/url-gate/internal";
import * as z from "zod";

/**
 * The media shape, for schemas that are written in zod.
 *
 * @example
 * const Film = z.object({ title: z.string(), video: mediaFile });
 */
export const mediaFile = z.strictObject({
  type: z.enum(MEDIA_TYPES),
  url: z.url(),
  content_type: z.string().nullable(),
  file_name: z.string().nullable(),
  size_bytes: z.int().nullable(),
  width: z.int().nullable(),
  height: z.int().nullable(),
  duration_ms: z.int().nullable(),
  expires_at: z.iso.datetime({ offset: true }).nullable(),
}) satisfies z.ZodType<MediaFile>;

export function toMediaFile(artifact: Artifact): MediaFile {
  return {
    type: artifact.type,
    url: artifact.url,
    content_type: artifact.content_type ?? null,
    file_name: artifact.file_name ?? null,
    size_bytes: artifact.size_bytes ?? null,
    width: artifact.width ?? null,
    height: artifact.height ?? null,
    duration_ms: typeof artifact.duration_ms === "number" ? Math.round(artifact.duration_ms) : null,
    expires_at: artifact.expires_at ?? null,
  };
}
