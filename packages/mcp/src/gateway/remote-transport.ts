import { setTimeout as sleep } from "node:timers/promises";
import {
  type FetchLike,
  type JSONRPCMessage,
  ProtocolErrorCode,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
  type Transport,
  type TransportSendOptions,
} from "@modelcontextprotocol/client";
import { authorisedFetch } from "../remote/authorised-fetch.js";
import type { LoginStore } from "../remote/login.js";
import { exactFetch } from "./exact-fetch.js";
import { failedAnswer, ServerFailure, SessionExpired } from "./failure.js";
import type { RemoteServer } from "./server-entry.js";

/** How a server that has only SSE refuses `initialize`. */
const NO_STREAMABLE_HTTP = [400, 404, 405];
const GOODBYE_MS = 1000;

/** Streamable HTTP or the older SSE. A request fails if its stream ends without an answer. */
export class RemoteTransport implements Transport {
  onmessage: Transport["onmessage"];
  onerror: Transport["onerror"];
  onclose: Transport["onclose"];
  readonly #server: RemoteServer;
  readonly #fetch: FetchLike;
  #wire: Transport;
  /** The SDK keeps only the words of an error that stops an SSE stream from opening. */
  #lastFailure: ServerFailure | undefined;
  #closing: Promise<void> | undefined;

  constructor(server: RemoteServer, maxBytes: number, logins?: LoginStore) {
    this.#server = server;
    this.#fetch = exactFetch(maxBytes, authorisedFetch(server, logins));
    this.#wire = this.#open(
      server.transport === "sse" ? SSEClientTransport : StreamableHTTPClientTransport,
    );
  }

  get hasPerRequestStream(): boolean {
    return !this.#isSse;
  }

  get #isSse(): boolean {
    return this.#wire instanceof SSEClientTransport;
  }

  setProtocolVersion(version: string): void {
    this.#wire.setProtocolVersion?.(version);
  }

  async start(): Promise<void> {
    await this.#wire.start().catch((error: unknown) => {
      const status = error instanceof SseError && error.code;
      if (status && status >= 300) throw new ServerFailure(`answered with HTTP ${status}.`);
      throw this.#lastFailure ?? error;
    });
    this.#wire.onclose = () => this.onclose?.();
    this.#wire.onerror = (error) => {
      this.onerror?.(error);
      // The SDK would open another stream, which is a session that was never initialised.
      if (error instanceof SseError) void this.close();
    };
  }

  async send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (!("method" in message && "id" in message)) return this.#wire.send(message, options);
    const { id, method } = message;
    if (method === "initialize") return this.#initialize(message, options);
    if (method === "server/discover" && this.#isSse) {
      // SSE is older than this request, and some of its servers end the session at an unknown one.
      const error = { code: ProtocolErrorCode.MethodNotFound, message: "Method not found" };
      return this.onmessage?.({ jsonrpc: "2.0", id, error });
    }
    if (method === "server/discover" || method === "subscriptions/listen") {
      return this.#wire.send(message, options);
    }
    const onRequestStreamEnd = () => {
      options?.onRequestStreamEnd?.();
      // The client ignores a second answer to a request.
      this.onmessage?.(failedAnswer(id, new ServerFailure("stopped before it answered.")));
    };
    return this.#wire.send(message, { ...options, onRequestStreamEnd });
  }

  close(): Promise<void> {
    this.#closing ??= this.#endSession().then(() => this.#wire.close());
    return this.#closing;
  }

  async #endSession(): Promise<void> {
    if (!(this.#wire instanceof StreamableHTTPClientTransport)) return;
    // A server that does not hear of it lets the session expire.
    const ended = this.#wire.terminateSession().catch(() => {});
    await Promise.race([ended, sleep(GOODBYE_MS, undefined, { ref: false })]);
  }

  async #initialize(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    try {
      await this.#wire.send(message, options);
    } catch (error) {
      const mayBeSse = error instanceof SdkHttpError && NO_STREAMABLE_HTTP.includes(error.status);
      if (!mayBeSse || this.#server.transport || this.#closing) throw error;
      this.#wire = this.#open(SSEClientTransport);
      await this.start();
      await this.#wire.send(message);
    }
  }

  #open(Wire: typeof SSEClientTransport | typeof StreamableHTTPClientTransport): Transport {
    const wire: Transport = new Wire(new URL(this.#server.url), {
      requestInit: { headers: this.#server.headers },
      fetch: (url, init) => this.#fetchInSession(url, init),
    });
    wire.onmessage = (message, extra) => this.onmessage?.(message, extra);
    return wire;
  }

  async #fetchInSession(url: string | URL, init?: RequestInit): Promise<Response> {
    const response = await this.#fetch(url, init).catch((error: unknown) => {
      if (error instanceof ServerFailure) this.#lastFailure = error;
      throw error;
    });
    const hasSession = this.#isSse || this.#wire.sessionId !== undefined;
    if (response.status !== 404 || init?.method !== "POST" || !hasSession) return response;
    await response.body?.cancel();
    throw new SessionExpired("answered with HTTP 404.");
  }
}
