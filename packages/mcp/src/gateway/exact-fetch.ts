import { Readable } from "node:stream";
import { getOwn, jsonIn } from "@factgate/path/internal";
import { type FetchLike, ProtocolErrorCode } from "@modelcontextprotocol/client";
import { linesOf } from "../process/lines.js";
import { tooLarge } from "./failure.js";

type Rewrite = (body: AsyncIterable<Buffer>, maxBytes: number, refusal: string) => Chunks;
type Chunks = AsyncGenerator<Buffer>;

const DATA_FIELD = "data:";
const MAY_HAVE_LONG_INTEGER = /\d{16}/;

/**
 * A `fetch` that prepares the answer to a call for the SDK, which would round integers beyond 2^53
 * and read a body of any size.
 */
export function exactFetch(maxBytes: number): FetchLike {
  return async (url, init) => {
    const response = await fetch(url, init);
    const request = typeof init?.body === "string" ? jsonIn(init.body) : undefined;
    if (!response.ok || !response.body || getOwn(request, "method") !== "tools/call") {
      return response;
    }
    const message = `The server ${tooLarge(maxBytes).message}`;
    const error = { code: ProtocolErrorCode.InternalError, message };
    const refusal = JSON.stringify({ jsonrpc: "2.0", id: getOwn(request, "id"), error });
    const isStream = /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
    const rewrite: Rewrite = isStream ? rewriteEvents : rewriteJson;
    return new Response(rewrite(Readable.fromWeb(response.body), maxBytes, refusal), response);
  };
}

async function* rewriteJson(
  body: AsyncIterable<Buffer>,
  maxBytes: number,
  refusal: string,
): Chunks {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) return yield Buffer.from(refusal);
    chunks.push(chunk);
  }
  yield withExactIntegers(Buffer.concat(chunks.splice(0)));
}

async function* rewriteEvents(
  body: AsyncIterable<Buffer>,
  maxBytes: number,
  refusal: string,
): Chunks {
  for await (const lines of linesOf(body, maxBytes)) {
    for (const line of lines) {
      if (!line) return yield Buffer.from(`\n${DATA_FIELD}${refusal}\n\n`);
      const field = line.subarray(0, DATA_FIELD.length);
      const rest = line.subarray(DATA_FIELD.length);
      const value = field.toString() === DATA_FIELD ? withExactIntegers(rest) : rest;
      yield Buffer.concat([field, value, Buffer.from("\n")]);
    }
  }
}

function withExactIntegers(json: Buffer): Buffer {
  const text = json.toString();
  const message = MAY_HAVE_LONG_INTEGER.test(text) ? jsonIn(text) : undefined;
  return getOwn(message, "result") === undefined ? json : Buffer.from(JSON.stringify(message));
}
