import type { JsonSchema } from "@factgate/schema-subset";
import { MEDIA_REF } from "@factgate/schema-subset/internal";
import type { MediaFile, MediaType } from "@factgate/url-gate";

/** The output of a run that has no schema of its own. */
export interface BuiltInOutput {
  text: string | null;
  images: MediaFile[];
  videos: MediaFile[];
  audio: MediaFile[];
  files: MediaFile[];
}

export const BUILT_IN_NAME = "sume/action-run-output/v1";
export const BUILT_IN_PRIMARY_ORDER = ["videos", "images", "audio", "files"];

export function builtInSchema(): JsonSchema {
  const list = () => ({ type: "array", items: { $ref: MEDIA_REF } });
  const properties = {
    text: { type: ["string", "null"] },
    images: list(),
    videos: list(),
    audio: list(),
    files: list(),
  };
  return {
    type: "object",
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

export function builtInOutput(
  artifacts: readonly MediaFile[],
  text?: string | null,
): BuiltInOutput {
  const all = (wanted: MediaType) => artifacts.filter(({ type }) => type === wanted);
  return {
    text: text || null,
    images: all("image"),
    videos: all("video"),
    audio: all("audio"),
    files: all("file"),
  };
}
