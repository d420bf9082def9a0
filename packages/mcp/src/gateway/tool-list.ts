import { setTimeout as sleep } from "node:timers/promises";
import type { Client, Tool } from "@modelcontextprotocol/client";
import { failureOf } from "./failure.js";
import { NO_TIMEOUT_MS } from "./limits.js";
import { listTools } from "./list-tools.js";

const FRESHEN_WAIT_MS = 1000;
const MIN_POLL_MS = 1000;

interface ToolListOptions {
  /** Nothing while the server is down. */
  readonly client: () => Client | undefined;
  readonly requestMs: number;
  /** Takes the rest of a sentence about the server. */
  readonly warn: (predicate: string) => void;
  readonly onChanged: () => void;
}

/** A server's tools, listed again when it says that they changed or when they expire. */
export class ToolList {
  /** The last that it listed. They stay while it is down, so that a call can bring it back. */
  tools: readonly Tool[] | undefined;
  readonly #options: ToolListOptions;
  #listing: Promise<void> = Promise.resolve();
  #isRefreshDue = false;
  #staleAt = Number.POSITIVE_INFINITY;
  #expiry: NodeJS.Timeout | undefined;

  constructor(options: ToolListOptions) {
    this.#options = options;
  }

  /** The first list of a connection, once that is `ready`. */
  begin(
    client: Client,
    ready: Promise<unknown>,
    onFailure: (error: unknown) => void,
  ): Promise<void> {
    this.#listing = ready.then(() => this.#list(client)).catch(onFailure);
    return this.#listing;
  }

  /** One list at a time, so that an older one cannot replace a newer one. */
  refresh(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    this.#listing = this.#listing
      .then(() => {
        this.#isRefreshDue = false;
        const client = this.#options.client();
        return client && this.#list(client);
      })
      .catch((error) =>
        this.#options.warn(`${failureOf(error).message} Its last list of tools stays.`),
      );
  }

  /** Lists them again if their `ttlMs` is over. A slow server is not waited for long. */
  async freshen(): Promise<void> {
    if (performance.now() < this.#staleAt) return;
    this.#staleAt = Number.POSITIVE_INFINITY;
    this.refresh();
    await Promise.race([this.#listing, sleep(FRESHEN_WAIT_MS, undefined, { ref: false })]);
  }

  async #list(client: Client): Promise<void> {
    const { requestMs, warn, onChanged } = this.#options;
    const { tools, malformed, ttlMs } = await listTools(client, requestMs);
    this.#expireIn(ttlMs);
    if (JSON.stringify(tools) === JSON.stringify(this.tools)) return;
    if (malformed > 0) warn(`lists malformed tools, which are left out: ${malformed}.`);
    this.tools = tools;
    onChanged();
  }

  /** A client of the 2025 revision lists again only when told to. Zero would mean polling without end. */
  #expireIn(ttlMs: number): void {
    this.#staleAt = performance.now() + ttlMs;
    clearTimeout(this.#expiry);
    if (ttlMs <= 0 || ttlMs > NO_TIMEOUT_MS) return;
    this.#expiry = setTimeout(() => this.refresh(), Math.max(ttlMs, MIN_POLL_MS)).unref();
  }
}
