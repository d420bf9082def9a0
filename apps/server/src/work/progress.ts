const [STARTED, ENDED] = [0, 1];

/**
 * When a task began, and whether it is over, in memory that both threads share. A message would
 * not do: on a main thread that was held up, a timer fires before the messages are read.
 */
export type Progress = BigInt64Array;

export function createProgress(): Progress {
  return new BigInt64Array(new SharedArrayBuffer(2 * BigInt64Array.BYTES_PER_ELEMENT));
}

export async function track<Value>(progress: Progress, work: () => Promise<Value>): Promise<Value> {
  Atomics.store(progress, STARTED, process.hrtime.bigint());
  try {
    return await work();
  } finally {
    Atomics.store(progress, ENDED, 1n);
  }
}

/** For how many milliseconds the task has been at work, unless it is not. */
export function stateOf(progress: Progress): "waiting" | "ended" | number {
  if (Atomics.load(progress, ENDED) !== 0n) return "ended";
  const started = Atomics.load(progress, STARTED);
  return started === 0n ? "waiting" : Number(process.hrtime.bigint() - started) / 1e6;
}
