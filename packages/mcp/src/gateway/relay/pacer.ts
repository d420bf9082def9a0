import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

/** How long one child's output may hold the event loop. */
const SLICE_MS = 0.25;
const PAUSE_MS = 4;
/** Another server counts as in use for this long after a request to it. */
const IN_USE_MS = 1000;

/** All servers share one event loop, so this is the process's state too. */
const lastRequests = new Map<unknown, number>();

/** Says that a connection is in use, so that the others leave it room. */
export function noteRequest(connection: unknown): void {
  const now = performance.now();
  for (const [other, at] of lastRequests) if (now - at > IN_USE_MS) lastRequests.delete(other);
  lastRequests.set(connection, now);
}

/** Keeps the reading of one connection from holding up the others. Its pipe holds back the writer. */
export class Pacer {
  readonly #connection: unknown;
  #spent = 0;
  #since = 0;

  constructor(connection: unknown) {
    this.#connection = connection;
  }

  begin(): void {
    this.#since = performance.now();
  }

  /** Counts the time since {@link begin}. */
  isOverShare(): boolean {
    this.#spent += performance.now() - this.#since;
    return this.#spent >= SLICE_MS;
  }

  async pause(): Promise<void> {
    this.#spent = 0;
    await (this.#isAnotherInUse() ? sleep(PAUSE_MS) : nextTurn());
  }

  /** The time went into an answer that was asked for. */
  forgive(): void {
    this.#spent = 0;
    this.#since = performance.now();
  }

  #isAnotherInUse(): boolean {
    const now = performance.now();
    return [...lastRequests].some(([one, at]) => one !== this.#connection && now - at < IN_USE_MS);
  }
}
