import type { MediaFile } from "@factgate/receipt";
import type { ShownReceipt } from "./shown-receipt.js";

const POSTER = `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="135">
  <rect width="240" height="135" fill="#1a5fb4"/><circle cx="170" cy="52" r="22" fill="#f6d32d"/>
  <path d="M0 135 80 60l60 50 30-20 70 45z" fill="#17693f"/></svg>`;

export function exampleReceipts(): ShownReceipt[] {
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
  const run = { format: "poster", created_at: new Date().toISOString(), artifacts: [poster] };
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
      output: { title: "Hills", poster },
      output_error: null,
      error: null,
    },
  ];
}
