/** Sends notices in order. Of a flood, only the newest are kept. */
export class Outbox {
  readonly #waiting: (() => Promise<unknown>)[] = [];
  readonly #size: number;
  #sending: Promise<void> | undefined;

  constructor(size: number) {
    this.#size = size;
  }

  add(send: () => Promise<unknown>): void {
    if (this.#waiting.push(send) > this.#size) this.#waiting.shift();
    this.#sending ??= this.#sendAll();
  }

  /** Resolves when what has been added so far is sent or dropped. */
  async flush(): Promise<void> {
    const rest = this.#waiting.splice(0);
    await this.#sending;
    for (const send of rest) await send().catch(() => {});
  }

  async #sendAll(): Promise<void> {
    const batch = this.#waiting.splice(0);
    // A notice that cannot be protected, or whose client has gone, is lost.
    for (const send of batch) await send().catch(() => {});
    this.#sending = undefined;
    if (this.#waiting.length > 0) this.#sending = this.#sendAll();
  }
}
