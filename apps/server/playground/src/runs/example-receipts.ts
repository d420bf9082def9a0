import type { MediaFile, RunReceipt } from "@factgate/client";

const POSTER = `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="135">
  <rect width="240" height="135" fill="#1a5fb4"/><circle cx="170" cy="52" r="22" fill="#f6d32d"/>
  <path d="M0 135 80 60l60 50 30-20 70 45z" fill="#17693f"/></svg>`;

const SCHEMA = {
  type: "object",
  properties: { title: { type: "string" }, poster: { $ref: "SumeMediaFile#" } },
  required: ["title", "poster"],
  additionalProperties: false,
};

export function exampleReceipts(): RunReceipt[] {
  const poster: MediaFile = {
    type: "image",
    url: `data:image/svg+xml,${encodeURIComponent(POSTER)}`,
    content_type: "image/svg+xml",
    file_name: "poster.svg",
    size_bytes: POSTER.length,
    width: 240,
    height: 135,
    duration_ms: null,
    expires_at: null,
  };
  const now = new Date().toISOString();
  const run = {
    format: "poster",
    settled: true,
    filled_by: null,
    primary_output_key: null,
    primary_output_url: null,
    last_output: null,
    output_schema: { name: "poster", strict: true, schema: SCHEMA, source: "action_default" },
    artifacts: [poster],
    metadata: { campaign: "spring" },
    created_at: now,
    finished_at: now,
  } satisfies Partial<RunReceipt>;
  const error = {
    code: "output_schema_unsatisfied" as const,
    message: "The output names URLs that this run did not make.",
    details: {
      rejected_urls: ["https://media.example.com/poster-final.png"],
      harvested: { image: 1, video: 0, audio: 0, file: 0 },
    },
  };
  return [
    { ...run, id: "example_refused", status: "failed", output: null, output_error: error, error },
    {
      ...run,
      id: "example_accepted",
      status: "completed",
      filled_by: "agent",
      output: { title: "Hills", poster },
      output_error: null,
      error: null,
    },
  ];
}
