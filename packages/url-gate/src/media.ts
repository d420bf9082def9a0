import { getOwn } from "@factgate/path/internal";

export const MEDIA_TYPES = ["image", "video", "audio", "file"] as const;

/** The kind of a file. What is none of the first three is a `file`. */
export type MediaType = (typeof MEDIA_TYPES)[number];

/** A file that a run made: the `SumeMediaFile` shape. `null` means not measured. */
export interface MediaFile {
  type: MediaType;
  url: string;
  content_type: string | null;
  file_name: string | null;
  size_bytes: number | null;
  width: number | null;
  height: number | null;
  duration_ms: number | null;
  expires_at: string | null;
}

/** An entry of a run's ledger, which may leave out what it does not know. */
export type Artifact = Pick<MediaFile, "type" | "url"> & Partial<MediaFile>;

/** A run's artifacts by URL. */
export type Ledger = ReadonlyMap<string, Artifact>;

export function ledgerOf<Entry extends Artifact>(
  artifacts: readonly Entry[],
): ReadonlyMap<string, Entry> {
  return new Map(artifacts.map((artifact) => [artifact.url, artifact]));
}

/** What claims to be a file, whatever else it holds. */
export type MediaValue = Pick<MediaFile, "type" | "url"> & Record<string, unknown>;

/** Whether a value is an object with one of the four types and a `url`. */
export function isMediaValue(value: unknown): value is MediaValue {
  return (
    typeof getOwn(value, "url") === "string" &&
    MEDIA_TYPES.some((type) => type === getOwn(value, "type"))
  );
}
