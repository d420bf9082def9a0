import { isObject } from "@factgate/path/internal";
import type { Json } from "./json.js";
import { RefusedRequest } from "./refused-request.js";
import { parsedOrNot } from "./request/part.js";

export const MAX_REQUEST_BYTES = 32 * 1024 * 1024;

/** A request's JSON. What cannot be read is refused. */
export async function readBody(request: Request): Promise<Json> {
  if ((request.headers.get("content-encoding") ?? "identity") !== "identity") {
    throw new RefusedRequest(400, "Its body is compressed. Send it without a content-encoding.");
  }
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size <= MAX_REQUEST_BYTES) controller.enqueue(chunk);
      else controller.terminate();
    },
  });
  const text = await new Response(request.body?.pipeThrough(limited)).text();
  if (size > MAX_REQUEST_BYTES)
    throw new RefusedRequest(413, "It is over the limit of 32 MiB. Send less.");
  const body = parsedOrNot(text);
  if (!isObject(body)) throw new RefusedRequest(400, "Its body must be a JSON object.");
  return body;
}
