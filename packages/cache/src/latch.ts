import type { Clock } from "./clock.js";

/** Callers that come this close together share a timer, so that a flood needs few. */
const SHARED_WAIT_MS = 100;

/** Holds callers until it is opened, or until they have waited long enough. */
export class Latch {
  readonly #clock: Clock;
  readonly #releases: (() => void)[] = [];
  #last: { readonly since: number; readonly wait: Promise<void> } | undefined;
  #isOpen = false;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Gives nothing once it is open. */
  wait(ms: number): Promise<void> | undefined {
    if (this.#isOpen) return undefined;
    const now = this.#clock.now();
    if (this.#last && now - this.#last.since < SHARED_WAIT_MS) return this.#last.wait;
    const wait = new Promise<void>((resolve) => {
      // Otherwise a process whose only work is this wait would exit.
      this.#releases.push(this.#clock.after(ms, resolve, { holdsProcess: true }), resolve);
    });
    this.#last = { since: now, wait };
    return wait;
  }

  open(): void {
    this.#isOpen = true;
    for (const release of this.#releases.splice(0)) release();
  }
}
