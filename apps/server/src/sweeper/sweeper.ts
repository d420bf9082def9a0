import type { FastifyBaseLogger } from "fastify";
import type { Webhook } from "standardwebhooks";
import type { Runs } from "../runs/life-cycle.js";
import { type Run, TIMED_OUT } from "../runs/run.js";
import type { RunCounters } from "../runs/run-counters.js";
import type { Settler } from "../runs/settler.js";
import { LEASE_MS } from "../runs/with-lease.js";
import type { DueStore } from "../storage/due-store.js";
import type { SettlementStore } from "../storage/settlement-store.js";
import { type Chore, type Surroundings, startChore } from "./chore.js";
import { abandonWebhooks, deliverWebhooks } from "./webhooks.js";

interface Parts extends Surroundings {
  readonly due: DueStore;
  readonly settlements: SettlementStore;
  readonly settler: Settler;
  readonly runs: Runs;
  readonly signer: Webhook | undefined;
  readonly counters: RunCounters;
  readonly log: FastifyBaseLogger;
}

const DELETION_LEASE_MS = 15_000;

/** Does what falls due with nobody asking. It resolves once `stopped` has fired and its work has ended. */
export async function sweep(parts: Parts): Promise<void> {
  const { due, settlements, settler, runs, signer, clock } = parts;
  const timeOut: Chore<never> = {
    atOnce: 1,
    // One statement settles them all, so there is nothing left to work on.
    take: () => settlements.expire(TIMED_OUT).then(() => []),
    work: async () => {},
  };
  const settle: Chore<Run> = {
    atOnce: 64,
    take: (count) => due.takeUnsettled(count, clock.now() + LEASE_MS),
    work: (run) => settler.forSweeper(run),
  };
  const remove: Chore<string> = {
    atOnce: 32,
    take: (count) => due.takeExpired(count, clock.now() + DELETION_LEASE_MS),
    work: (id) => runs.delete(id),
  };

  const webhooks = signer ? deliverWebhooks(signer, parts) : abandonWebhooks(parts);
  const deliveries = startChore(webhooks, parts);
  settlements.events.on("settled", ({ hasWebhook }) => hasWebhook && deliveries.nudge());
  const loops = [
    startChore(timeOut, parts),
    startChore(settle, parts),
    startChore(remove, parts),
    deliveries,
  ];
  await Promise.all(loops.map((loop) => loop.ended));
}
