/** A value that a promise waits for, and the function that gives it. */
function signal(): { readonly promise: Promise<void>; readonly give: () => void } {
  let give = (): void => {};
  const promise = new Promise<void>((resolve) => {
    give = resolve;
  });
  return { promise, give };
}

interface Wait extends ReturnType<typeof signal> {
  readonly since: number;
  readonly timer: NodeJS.Timeout;
}

/** Callers that come this close together share a timer, so that a flood needs few. */
const SHARED_WAIT_MS = 100;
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
  #isReleased = false;
  readonly #waits: Wait[] = [];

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
   * Waits at most `ms` for the answer. This timer does hold the
   * process: without it, one whose caller only waits for a later round would exit.
   */
  wait(ms: number): Promise<void> | undefined {
    if (this.#isReleased) return undefined;
    const last = this.#waits.at(-1);
    if (last && performance.now() - last.since < SHARED_WAIT_MS) return last.promise;
    const { promise, give } = signal();
    this.#waits.push({ promise, give, since: performance.now(), timer: setTimeout(give, ms) });
    return promise;
  }

  /** Lets callers go on without the answer. */
  release(): void {
    this.#isReleased = true;
    for (const { timer, give } of this.#waits.splice(0)) {
      clearTimeout(timer);
      give();
    }
  }

  end(staleAt: number): void {
    this.staleAt = staleAt;
    this.release();
    this.#ended.give();
  }
}
