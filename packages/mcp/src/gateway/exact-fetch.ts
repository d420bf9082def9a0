import { Readable } from "node:stream";
import { getOwn, jsonIn, parseExact, unmarkJson } from "@factgate/path/internal";
import { type FetchLike, ProtocolErrorCode } from "@modelcontextprotocol/client";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { tooLarge } from "./failure.js";
import { isRelayed } from "./json-rpc.js";

type Rewrite = (body: AsyncIterable<Buffer>, maxBytes: number, refusal: string) => Chunks;
type Chunks = AsyncGenerator<Buffer>;

const MAY_HAVE_LONG_INTEGER = /[\d.]{16}/;

/**
 * A `fetch` that prepares the answer to a relayed request for the SDK, which would round integers
 * beyond 2^53 and read a body of any size.
 */
export function exactFetch(maxBytes: number, send: FetchLike = fetch): FetchLike {
  return async (url, init) => {
    const response = await send(url, withDigits(init));
    const request = typeof init?.body === "string" ? jsonIn(init.body) : undefined;
    // On SSE and after a resumption, answers come on the stream of a GET.
    const mayAnswer = isRelayed(String(getOwn(request, "method"))) || init?.body === undefined;
    if (!response.ok || !response.body || !mayAnswer) return response;
    const message = `The server ${tooLarge(maxBytes).message}`;
    const error = { code: ProtocolErrorCode.InternalError, message };
    const refusal = JSON.stringify({ jsonrpc: "2.0", id: getOwn(request, "id"), error });
    const isStream = /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
    const rewrite: Rewrite = isStream ? rewriteEvents : rewriteJson;
    return new Response(rewrite(Readable.fromWeb(response.body), maxBytes, refusal), response);
  };
}

function withDigits(init: RequestInit | undefined): RequestInit | undefined {
  return typeof init?.body === "string" ? { ...init, body: unmarkJson(init.body) } : init;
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
  yield Buffer.from(withExactIntegers(Buffer.concat(chunks.splice(0)).toString()));
}

async function* rewriteEvents(
  body: AsyncIterable<Buffer>,
  maxBytes: number,
  refusal: string,
): Chunks {
  const ready: string[] = [];
  let isTooLarge = false;
  const parser = createParser({
    maxBufferSize: maxBytes,
    onEvent(event) {
      isTooLarge ||= Buffer.byteLength(event.data) > maxBytes;
      if (!isTooLarge) ready.push(printEvent(event));
    },
    onRetry: (milliseconds) => ready.push(`retry: ${milliseconds}\n`),
    onError({ type }) {
      isTooLarge ||= type === "max-buffer-size-exceeded";
    },
  });
  const decoder = new TextDecoder();
  for await (const chunk of body) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    for (const text of ready.splice(0)) yield Buffer.from(text);
    if (isTooLarge) return yield Buffer.from(printEvent({ data: refusal }));
  }
}

function printEvent({ id, event, data }: EventSourceMessage): string {
  const lines = withExactIntegers(data)
    .split("\n")
    .map((line) => `data: ${line}`);
  if (id !== undefined) lines.push(`id: ${id}`);
  if (event !== undefined) lines.push(`event: ${event}`);
  return `${lines.join("\n")}\n\n`;
}

function withExactIntegers(json: string): string {
  const message = MAY_HAVE_LONG_INTEGER.test(json) ? jsonIn(json) : undefined;
  return getOwn(message, "result") === undefined ? json : JSON.stringify(parseExact(json));
}
