import type { IncomingMessage } from "node:http";
import { errorForStatus } from "./api-error.js";

/**
 * A body's bytes, up to a limit. Fastify's reader copies even a body that came in one piece, which
 * takes a third as long as parsing it; its reader of text hides bytes that are not UTF-8.
 */
export function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers["content-length"]) > maxBytes) throw errorForStatus(413);
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBytes) reject(errorForStatus(413));
      else chunks.push(chunk);
    });
    request.on("end", () =>
      resolve(chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks)),
    );
    request.on("error", () => reject(errorForStatus(400)));
  });
}
