import contentDisposition from "content-disposition";
import parseRange from "range-parser";
import * as z from "zod";
import { ApiError } from "../http/api-error.js";
import type { App } from "../http/server.js";
import type { ByteRange } from "../media/media-store.js";
import type { RunServices } from "../runs/start-runs.js";

const HEADERS = {
  "accept-ranges": "bytes",
  "cache-control": "public, max-age=31536000, immutable",
  // With these two, an uploaded page cannot act as this server.
  "x-content-type-options": "nosniff",
  "content-security-policy": "sandbox",
};

export function addMediaRoute(app: App, { ledger, files }: RunServices): void {
  app.route({
    method: ["GET", "HEAD"],
    url: "/media/:name",
    schema: { summary: "A stored file", params: z.object({ name: z.string() }) },
    config: { openTo: "anyone" },
    async handler({ method, params, headers }, reply) {
      const fileKey = /^[\da-f]{40}(?=\.\w+$|$)/.exec(params.name)?.[0];
      const entry = fileKey && (await ledger.findFile(fileKey));
      if (!entry) throw new ApiError(404, "not_found", "There is no such file.");
      const { content_type, file_name, size_bytes } = entry.media;
      const size = size_bytes ?? 0;

      const part = rangeOf(headers.range, size);
      if (part === "unsatisfiable") {
        reply.header("content-range", `bytes */${size}`);
        throw new ApiError(416, "invalid_range", "The range is outside the file.");
      }
      const range = part ?? { start: 0, end: size - 1 };
      const hasBody = method === "GET" && size > 0;
      const body = hasBody ? await files.read({ runId: entry.runId, fileKey }, range) : undefined;
      if (part) reply.code(206).header("content-range", `bytes ${part.start}-${part.end}/${size}`);
      return reply
        .headers(HEADERS)
        .header("content-type", content_type ?? "application/octet-stream")
        .header("content-length", range.end - range.start + 1)
        .header("content-disposition", dispositionOf(file_name))
        .send(body);
    },
  });
}

/** With a fallback in ASCII, any other name travels percent-encoded. */
function dispositionOf(fileName: string | null): string {
  const name = fileName?.replace(/\p{Cs}/gu, "_");
  return contentDisposition(name, { type: "inline", fallback: name?.replace(/[^ -~]/g, "_") });
}

/** A malformed header, or one with several ranges, gets the whole file, as HTTP allows. */
function rangeOf(
  header: string | undefined,
  size: number,
): ByteRange | "unsatisfiable" | undefined {
  const lastBytes = Number(/^bytes=-(\d+)$/.exec(header ?? "")?.[1]);
  if (lastBytes > size) return undefined;
  const ranges = header?.startsWith("bytes=") ? parseRange(size, header, { combine: true }) : -2;
  if (ranges === -1) return "unsatisfiable";
  return ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
}
