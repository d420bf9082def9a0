import type { Clock } from "../clock.js";
import type { RunStore } from "../storage/run-store.js";

const POLL_MS = 250;
const IDS_PER_QUERY = 1000;

/**
 * The requests that wait for a run to be settled. What other replicas settle is found by one query
 * for all of them, which unlike `LISTEN` works on SQLite and through PgBouncer.
 */
export class Waiters {
  readonly #store: RunStore;
  readonly #clock: Clock;
  readonly #byRun = new Map<string, Set<AbortController>>();
  #isPolling = false;
  #isClosed = false;

  constructor(store: RunStore, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /** It also ends when the run is deleted, the time is up, the signal fires or the server stops. */
  async untilSettled(id: string, ms: number, signal: AbortSignal): Promise<void> {
    if (this.#isClosed) return;
    const woken = new AbortController();
    const ofRun = this.#byRun.get(id) ?? new Set();
    this.#byRun.set(id, ofRun.add(woken));
    if (!this.#isPolling) void this.#poll();
    await this.#clock.sleep(ms, AbortSignal.any([woken.signal, signal]));
    ofRun.delete(woken);
    if (ofRun.size === 0) this.#byRun.delete(id);
  }

  wake(id: string): void {
    for (const woken of this.#byRun.get(id) ?? []) woken.abort();
  }

  close(): void {
    this.#isClosed = true;
    for (const id of this.#byRun.keys()) this.wake(id);
  }

  async #poll(): Promise<void> {
    this.#isPolling = true;
    while (this.#byRun.size > 0) {
      const ids = [...this.#byRun.keys()];
      for (let start = 0; start < ids.length; start += IDS_PER_QUERY) {
        await this.#wakeSettled(ids.slice(start, start + IDS_PER_QUERY));
      }
      await this.#clock.sleep(POLL_MS);
    }
    this.#isPolling = false;
  }

  /** While the database is down, they wait on. */
  async #wakeSettled(ids: string[]): Promise<void> {
    const unsettled = new Set(await this.#store.unsettledAmong(ids).catch(() => ids));
    for (const id of ids) if (!unsettled.has(id)) this.wake(id);
  }
}
