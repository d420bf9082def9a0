import { randomUUID } from "node:crypto";
import type { Clock } from "../clock.js";
import { createLinkedController } from "../linked-controller.js";
import type { Lease, SettlementStore } from "../storage/settlement-store.js";
import type { Run } from "./run.js";

export const LEASE_MS = 5000;
const RENEWAL_MS = 1000;

interface Parts {
  readonly settlements: SettlementStore;
  readonly clock: Clock;
  readonly stopped: AbortSignal;
}

/**
 * Does the work, unless another holds the run's lease or has tried since the run was read. The work is
 * told to end if the lease is lost or the server stops. If it throws, the lease is left to lapse.
 */
export async function withLease(
  run: Run,
  { settlements, clock, stopped }: Parts,
  work: (lease: Lease, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const lease = { runId: run.id, id: randomUUID() };
  if (!(await settlements.takeLease(run, lease, clock.now() + LEASE_MS))) return;

  const over = createLinkedController(stopped);
  async function renew(): Promise<void> {
    await clock.sleep(RENEWAL_MS, over.signal);
    while (!over.signal.aborted) {
      // If the database is only down, the lease may still be ours when it is back.
      const isHeld = await settlements.moveLease(lease, clock.now() + LEASE_MS).catch(() => true);
      if (!isHeld) over.abort();
      await clock.sleep(RENEWAL_MS, over.signal);
    }
  }
  void renew();
  try {
    await work(lease, over.signal);
  } catch (error) {
    if (!over.signal.aborted) throw error;
  } finally {
    over.abort();
  }
}
