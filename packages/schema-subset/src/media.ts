import type { JsonSchema } from "./json.js";

/** The `$ref` that stands for {@link MEDIA_SCHEMA}. */
export const MEDIA_REF = "SumeMediaFile#";

const properties = {
  type: { type: "string", enum: ["image", "video", "audio", "file"] },
  url: { type: "string", format: "uri" },
  content_type: { type: ["string", "null"] },
  file_name: { type: ["string", "null"] },
  size_bytes: { type: ["integer", "null"] },
  width: { type: ["integer", "null"] },
  height: { type: ["integer", "null"] },
  duration_ms: { type: ["integer", "null"] },
  expires_at: { type: ["string", "null"], format: "date-time" },
};

/** A file that a run made. */
export const MEDIA_SCHEMA: Readonly<JsonSchema> = {
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
};
