import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { isIPv6 } from "node:net";
import { pipeline } from "node:stream/promises";
import { MAX_REQUEST_BYTES, RefusedRequest, refusalFor } from "@factgate/model/internal";
import { Failure, hasCode } from "../failure.js";

/** A request whose body has not been read yet. */
export interface Incoming {
  readonly url: URL;
  readonly method: string;
  readonly headers: Headers;
  /** Aborts when the client leaves, or has had its answer. */
  readonly signal: AbortSignal;
  read(): Promise<Buffer<ArrayBuffer> | undefined>;
}

/** It may throw a `RefusedRequest`. Any other error breaks the connection. */
export type Handler = (request: Incoming) => Promise<Response>;

export interface Listener {
  readonly url: string;
  readonly server: Server;
}

/** Longer than clients and load balancers keep a connection, so that it is they who close it. */
const KEEP_ALIVE_MS = 620_000;

export async function listen(handle: Handler, port: number, host: string): Promise<Listener> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    respond(handle, request, response).catch(() => breakOff(response));
  });
  await once(server.listen(port, host), "listening").catch((error) => {
    if (!hasCode(error)) throw error;
    throw new Failure(error.code, `Cannot listen on port ${port} of ${host} (${error.code}).`);
  });
  const address = server.address();
  const chosen = typeof address === "object" ? address?.port : port;
  return { server, url: `http://${isIPv6(host) ? `[${host}]` : host}:${chosen}` };
}

/** Listens on loopback behind a random path, which no page in a browser can guess. */
export async function listenPrivately(handle: Handler): Promise<Listener> {
  const path = `/${randomBytes(16).toString("hex")}`;
  async function behindPath(request: Incoming): Promise<Response> {
    const url = new URL(request.url);
    if (!url.pathname.startsWith(`${path}/`)) return new Response(null, { status: 404 });
    url.pathname = url.pathname.slice(path.length);
    return handle({ ...request, url });
  }
  const { server, url } = await listen(behindPath, 0, "127.0.0.1");
  return { server, url: url + path };
}

async function respond(handle: Handler, message: IncomingMessage, response: ServerResponse) {
  const left = new AbortController();
  response.once("close", () => left.abort());
  const request = incomingOf(message, left.signal);
  const { status, headers, body } = await handle(request).catch((error) => {
    if (!(error instanceof RefusedRequest)) throw error;
    return refusalFor({ url: request.url.href, headers: request.headers }, error);
  });
  response.writeHead(status, [...headers].flat()).flushHeaders();
  if (body) await pipeline(body, response, { end: false });
  response.end();
}

/** What was written still arrives, but without the last chunk, so the client sees a failure. */
function breakOff({ socket }: ServerResponse): void {
  socket?.destroySoon();
}

function incomingOf(message: IncomingMessage, signal: AbortSignal): Incoming {
  const { method = "GET", url = "/", headersDistinct } = message;
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(headersDistinct)) {
    for (const value of values) headers.append(name, value);
  }
  const read = async () => (method === "GET" || method === "HEAD" ? undefined : bodyOf(message));
  return { url: new URL(url, "http://localhost"), method, headers, signal, read };
}

async function bodyOf(message: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of message.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_REQUEST_BYTES) break;
    chunks.push(chunk);
  }
  if (size <= MAX_REQUEST_BYTES) return Buffer.concat(chunks);
  // Many clients read no answer until they have sent everything.
  message.resume();
  throw new RefusedRequest(413, "It is over the limit of 32 MiB. Send less.");
}
