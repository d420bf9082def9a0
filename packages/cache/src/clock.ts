/** Where the cache gets its time and its timers. */
export interface Clock {
  /** Milliseconds since some fixed moment. It never goes back. */
  now(): number;
  /** Sets a timer, and gives the function that cancels it. */
  after(ms: number, action: () => void, options?: { readonly holdsProcess: boolean }): () => void;
}

/** Real time. A timer keeps the process alive only if it is asked to. */
export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, action, options) {
    const timer = setTimeout(action, Math.max(0, ms));
    if (!options?.holdsProcess) timer.unref();
    return () => clearTimeout(timer);
  },
};
