export const STRING = { type: "string" };
export const MEDIA = { $ref: "SumeMediaFile#" };

export const closed = (properties, rest = {}) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
  ...rest,
});

export const places = (violations) => violations.map(({ rule, path }) => `${rule} ${path}`).sort();

const UNMEASURED = "content_type file_name size_bytes width height duration_ms expires_at".split(
  " ",
);

export const media = (type, name, rest = {}) => ({
  type,
  url: `https://media.example.com/${name}`,
  ...Object.fromEntries(UNMEASURED.map((field) => [field, null])),
  ...rest,
});
