import { setImmediate as otherRequests } from "node:timers/promises";
import type { Clock } from "../clock.js";

/** One kind of work that falls due. Each has a loop of its own, so a slow one holds up no other. */
export interface Chore<Item> {
  readonly atOnce: number;
  /** Takes up to so many of the items that are due, from all replicas. */
  take(count: number): Promise<Item[]>;
  work(item: Item): Promise<void>;
}

export interface Surroundings {
  readonly clock: Clock;
  readonly stopped: AbortSignal;
  readonly report: (error: unknown) => void;
}

export interface Loop {
  /** Looks now, rather than at the next tick. */
  nudge(): void;
  /** Resolves once the server has stopped and no work is in hand. */
  readonly ended: Promise<void>;
}

const TICK_MS = 1000;

/** Looks for due items every second, and whenever one is done, which makes room for another. */
export function startChore<Item>(
  chore: Chore<Item>,
  { clock, stopped, report }: Surroundings,
): Loop {
  const inHand = new Set<Promise<void>>();
  let alarm = new AbortController();
  let isFailing = false;
  const nudge = () => alarm.abort();

  function start(item: Item): void {
    const work = chore
      .work(item)
      .catch(report)
      .finally(() => {
        inHand.delete(work);
        nudge();
      });
    inHand.add(work);
  }

  async function look(): Promise<void> {
    const room = chore.atOnce - inHand.size;
    try {
      const items = room > 0 ? await chore.take(room) : [];
      isFailing = false;
      items.forEach(start);
    } catch (error) {
      // Once for each outage, rather than once a second.
      if (!isFailing) report(error);
      isFailing = true;
    }
  }

  async function loop(): Promise<void> {
    while (!stopped.aborted) {
      alarm = new AbortController();
      await look();
      await clock.sleep(TICK_MS, alarm.signal);
      // SQLite answers without ever leaving the event loop a turn.
      await otherRequests();
    }
    await Promise.all(inHand);
  }

  stopped.addEventListener("abort", nudge);
  return { nudge, ended: loop() };
}
