import { type Progress, stateOf } from "./progress.js";

export interface Stopwatch {
  /** Milliseconds of work so far, or 0 unless the task is at work. */
  read(): number;
  stop(): void;
}

/** Of all pools, since they share the processor. */
const watched = new Set<Progress>();

/** Node 20 cannot tell one thread's processor time, so a task is taken to get an equal share of the cores. */
export function startStopwatch(progress: Progress, cores: number): Stopwatch {
  let elapsedMs = 0;
  let workedMs = 0;
  watched.add(progress);
  return {
    read() {
      const state = stateOf(progress);
      if (typeof state !== "number") return 0;
      const atWork = [...watched].filter((other) => typeof stateOf(other) === "number").length;
      workedMs += (state - elapsedMs) * Math.min(1, cores / atWork);
      elapsedMs = state;
      return workedMs;
    },
    stop: () => void watched.delete(progress),
  };
}
