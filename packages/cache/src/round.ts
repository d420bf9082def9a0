/** A value that a promise waits for, and the function that gives it. */
function signal(): { readonly promise: Promise<void>; readonly give: () => void } {
  let give = (): void => {};
  const promise = new Promise<void>((resolve) => {
    give = resolve;
  });
  return { promise, give };
}

const MAX_IDS = 200;
export const MAX_ID_LENGTH = 500;

/** One request to the syncer, from when the first id joins it until its answer has grown old. */
export class Round {
  /** When its schemas may be asked for again, on the clock of `performance.now()`. */
  staleAt = Infinity;
  /** It starts as soon as no other is in flight. */
  isUrgent = false;
  /** `undefined` once there are too many to name, or after they were taken. */
  #ids: Set<string> | undefined = new Set();
  readonly #ended = signal();
  readonly #released = signal();
  #isReleased = false;
  #patience: NodeJS.Timeout | undefined;

  get ended(): Promise<void> {
    return this.#ended.promise;
  }

  add(id: string): void {
    this.#ids?.add(id);
    if (id.length > MAX_ID_LENGTH || (this.#ids?.size ?? 0) > MAX_IDS) this.#ids = undefined;
  }

  /** The ids to name, or `undefined` for the whole set. A remembered round then holds none. */
  takeIds(): ReadonlySet<string> | undefined {
    const ids = this.#ids;
    this.#ids = undefined;
    return ids;
  }

  /**
   * Waits for the answer, until `ms` after the first caller began to. This timer does hold the
   * process: without it, one whose caller only waits for a later round would exit.
   */
  wait(ms: number): Promise<void> | undefined {
    if (this.#isReleased) return undefined;
    this.#patience ??= setTimeout(() => this.release(), ms);
    return this.#released.promise;
  }

  /** Lets callers go on without the answer. */
  release(): void {
    this.#isReleased = true;
    clearTimeout(this.#patience);
    this.#released.give();
  }

  end(staleAt: number): void {
    this.staleAt = staleAt;
    this.release();
    this.#ended.give();
  }
}
