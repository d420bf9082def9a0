import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "@modelcontextprotocol/client";
import type { Limits } from "../limits.js";
import { send } from "../send.js";

/** What we hear from one server unasked. It outlasts a stream that drops, and a restart. */
export class Subscriptions {
  readonly #uris = new Set<string>();
  readonly #limits: Limits;
  /** Something may have changed while nobody listened. */
  readonly #onGap: () => void;
  #client: Client | undefined;
  #listening = new AbortController();

  constructor(limits: Limits, onGap: () => void) {
    this.#limits = limits;
    this.#onGap = onGap;
  }

  has(uri: string): boolean {
    return this.#uris.has(uri);
  }

  /** Moves them all to a new connection. */
  async attach(client: Client): Promise<void> {
    this.#client = client;
    if (client.getProtocolEra() === "modern") return this.#listenAnew(client);
    for (const uri of this.#uris) this.#tell(client, uri).catch(() => {});
  }

  async set(uri: string, isWanted: boolean): Promise<void> {
    if (isWanted === this.#uris.has(uri)) return;
    if (isWanted) this.#uris.add(uri);
    else this.#uris.delete(uri);
    const client = this.#client;
    if (!client?.transport || !client.getServerCapabilities()?.resources?.subscribe) return;
    await (client.getProtocolEra() === "modern"
      ? this.#listenAnew(client)
      : this.#tell(client, uri));
  }

  async #tell(client: Client, uri: string): Promise<void> {
    const method = this.#uris.has(uri) ? "resources/subscribe" : "resources/unsubscribe";
    await send(client, { method, params: { uri } }, { timeout: this.#limits.requestMs });
  }

  /** Resolves after the first attempt. The old stream ends only then, so that nothing is missed. */
  async #listenAnew(client: Client): Promise<void> {
    const old = this.#listening;
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    await new Promise<void>((onTried) => void this.#keepListening(client, signal, onTried));
    old.abort();
  }

  async #keepListening(client: Client, signal: AbortSignal, onTried: () => void): Promise<void> {
    const { probeMs, backOffMs, maxBackOffMs } = this.#limits;
    const filter = this.#filterFor(client);
    if (Object.keys(filter).length === 0) return onTried();
    let drops = 0;
    do {
      const openedAt = performance.now();
      const stream = await client.listen(filter, { signal, timeout: probeMs }).catch(() => {});
      onTried();
      if (stream && drops > 0) this.#onGap();
      await stream?.closed;
      if (performance.now() - openedAt > maxBackOffMs) drops = 0;
      const pause = Math.min(backOffMs * Math.floor(2 ** (drops - 1)), maxBackOffMs);
      drops += 1;
      await sleep(pause, undefined, { ref: false });
    } while (!signal.aborted && client.transport);
  }

  #filterFor(client: Client) {
    const { tools, prompts, resources } = client.getServerCapabilities() ?? {};
    return {
      ...(tools?.listChanged && { toolsListChanged: true }),
      ...(prompts?.listChanged && { promptsListChanged: true }),
      ...(resources?.listChanged && { resourcesListChanged: true }),
      ...(resources?.subscribe &&
        this.#uris.size > 0 && { resourceSubscriptions: [...this.#uris] }),
    };
  }
}
