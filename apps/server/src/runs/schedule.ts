import type { Schedule } from "./run.js";

export const DAY_MS = 86_400_000;

const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 600_000;
/** Time for the `finish` that closed a run to take its lease. */
const HEAD_START_MS = 1000;

/** 5 seconds after the first failure, and twice as long after each further one, up to 10 minutes. */
export function waitAfter(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
}

export function onClosing(now: number): Schedule {
  return { settleAt: 0, sweepAt: now + HEAD_START_MS, giveUpAt: null, attempts: 0, sweeps: 0 };
}

/** After `finish` or a read has tried in vain. The first read may try again at once. */
export function afterRequest(schedule: Schedule, now: number): Schedule {
  const earlier = schedule.attempts - schedule.sweeps;
  return {
    ...schedule,
    settleAt: earlier === 0 ? 0 : now + waitAfter(earlier),
    sweepAt: schedule.attempts === 0 ? now + waitAfter(1) : schedule.sweepAt,
    attempts: schedule.attempts + 1,
  };
}

/** After the sweeper has tried in vain, which leaves the turn of reads as it is. */
export function afterSweep(schedule: Schedule, startedAt: number, now: number): Schedule {
  const sweeps = schedule.sweeps + 1;
  const giveUpAt = schedule.giveUpAt ?? startedAt + DAY_MS;
  // One failure came before the sweeper's first try, unless a crash left it the very first.
  const sweepAt = Math.min(now + waitAfter(Math.min(schedule.attempts, sweeps) + 1), giveUpAt);
  return { ...schedule, sweepAt, giveUpAt, attempts: schedule.attempts + 1, sweeps };
}

/** After the sweeper found no place at the extractor. That is no failure, so the wait does not grow. */
export function afterTurnedAway(schedule: Schedule, startedAt: number, now: number): Schedule {
  const giveUpAt = schedule.giveUpAt ?? startedAt + DAY_MS;
  return { ...schedule, sweepAt: Math.min(now + FIRST_WAIT_MS, giveUpAt), giveUpAt };
}
