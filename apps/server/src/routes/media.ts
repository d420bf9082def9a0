import type { MediaFile } from "@factgate/receipt";
import contentDisposition from "content-disposition";
import type { FastifyReply, FastifyRequest } from "fastify";
import parseRange from "range-parser";
import * as z from "zod";
import { ApiError } from "../http/api-error.js";
import type { App } from "../http/server.js";
import type { ByteRange } from "../media/media-store.js";
import type { RunServices } from "../runs/start-runs.js";

const OPERATIONS = [
  { method: "HEAD", operationId: "headMedia", summary: "The headers of a stored file" },
  { method: "GET", operationId: "getMedia", summary: "A stored file" },
] as const;

const bytes = (description: string) => ({
  description,
  content: { "*/*": { schema: z.unknown().meta({ type: "string", format: "binary" }) } },
});
const noBody = (description: string) => z.null().describe(description);
const UNCHANGED = noBody("The file has the ETag in If-None-Match");
const ANSWERS: Record<"GET" | "HEAD", unknown> = {
  GET: { 200: bytes("The whole file"), 206: bytes("The range asked for"), 304: UNCHANGED },
  HEAD: { 200: noBody("The file is there"), 304: UNCHANGED },
};

/** Serves uploaded files to whoever has their URL. */
export function addMediaRoute(app: App, services: RunServices): void {
  for (const { method, ...operation } of OPERATIONS) {
    app.route({
      // As a list, or the OpenAPI document would leave HEAD out.
      method: [method],
      url: "/media/:name",
      exposeHeadRoute: false,
      schema: { ...operation, params: z.object({ name: z.string() }), response: ANSWERS[method] },
      config: { openTo: "anyone" },
      handler: (request, reply) => sendFile(services, request.params.name, request, reply),
    });
  }
}

async function sendFile(
  { ledger, files }: RunServices,
  name: string,
  { method, headers }: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const fileKey = /^[\da-f]{40}(?=\.\w+$|$)/.exec(name)?.[0];
  const entry = fileKey && (await ledger.findFile(fileKey));
  if (!entry) throw new ApiError(404, "not_found", "There is no such file.");
  const { type, content_type, file_name, size_bytes } = entry.media;
  const size = size_bytes ?? 0;

  // The bytes under a key never change.
  const etag = `"${fileKey}"`;
  const always = {
    etag,
    "cache-control": "public, max-age=31536000, immutable",
    ...confinementOf(type),
  };
  if (namesTag(headers["if-none-match"], etag)) return reply.code(304).headers(always).send();

  const takesRange = method === "GET" && (headers["if-range"] ?? etag) === etag;
  const part = takesRange ? rangeOf(headers.range, size) : undefined;
  if (part === "unsatisfiable") {
    reply.header("content-range", `bytes */${size}`);
    throw new ApiError(416, "invalid_range", "The range is outside the file.");
  }
  const range = part ?? { start: 0, end: size - 1 };
  const hasBody = method === "GET" && size > 0;
  const body = hasBody ? await files.read({ runId: entry.runId, fileKey }, range) : undefined;
  if (part) reply.code(206).header("content-range", `bytes ${part.start}-${part.end}/${size}`);
  return reply
    .headers(always)
    .header("accept-ranges", "bytes")
    .header("content-type", content_type ?? "application/octet-stream")
    .header("content-length", range.end - range.start + 1)
    .header("content-disposition", dispositionOf(file_name))
    .send(body);
}

/**
 * With these two headers, an upload cannot act as this server. In a sandbox Chromium's player cannot
 * fetch its own file, so what was measured as video or audio is only denied scripts.
 */
function confinementOf(type: MediaFile["type"]): Record<string, string> {
  const isPlayed = type === "video" || type === "audio";
  return {
    "x-content-type-options": "nosniff",
    "content-security-policy": isPlayed ? "script-src 'none'" : "sandbox",
  };
}

/** If-None-Match is a list, in which a weak tag counts too. */
function namesTag(header: string | undefined, etag: string): boolean {
  const tags = header?.split(",").map((tag) => tag.trim()) ?? [];
  return tags.some((tag) => tag === "*" || tag === etag || tag === `W/${etag}`);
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
