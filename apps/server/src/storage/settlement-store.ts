import { EventEmitter } from "node:events";
import { sql } from "kysely";
import type { Clock } from "../clock.js";
import type { Outcome, Run, Schedule } from "../runs/run.js";
import type { Database, Db } from "./database.js";
import { putPart, whileOpen } from "./run-rows.js";

type Update = ReturnType<typeof whileOpen>;

export interface Lease {
  readonly runId: string;
  readonly id: string;
}

export interface Settled {
  readonly id: string;
  readonly format: string;
  readonly outcome: Outcome;
  readonly hasWebhook: boolean;
}

/** The ways in which a run ends, in SQL. Only the first to settle a run counts. */
export class SettlementStore {
  /** Tells of the runs that this replica has settled, after the commit. */
  readonly events = new EventEmitter<{ settled: [Settled] }>();
  readonly #database: Database;
  readonly #clock: Clock;

  constructor(database: Database, clock: Clock) {
    this.#database = database;
    this.#clock = clock;
  }

  /** Closes an open run's ledger, so that it is due to be settled. */
  async close(id: string, text: string | null, schedule: Schedule): Promise<void> {
    const now = this.#clock.now();
    await this.#database.transaction(async (db) => {
      const change = { closed_at: now, ...scheduleColumns(schedule) };
      const isClosed = await changes(whileOpen(db, id, now).set(change));
      if (isClosed && text !== null) await putPart(db, id, "closing_text", JSON.stringify(text));
    });
  }

  /** Settles a run that is open. */
  fail(id: string, outcome: Outcome): Promise<void> {
    return this.#settle(outcome, (db, now) => whileOpen(db, id, now));
  }

  /** Settles a run whatever is going on. A settlement in progress loses its lease. */
  cancel(id: string, outcome: Outcome): Promise<void> {
    return this.#settle(outcome, (db) => db.updateTable("runs").where("id", "=", id));
  }

  /** Settles the open runs that are past their deadline: all of them, or the one with this id. */
  expire(outcome: Outcome, id?: string): Promise<void> {
    return this.#settle(outcome, (db, now) => {
      const late = db
        .updateTable("runs")
        .where("closed_at", "is", null)
        .where("deadline_at", "<=", now);
      return id === undefined ? late : late.where("id", "=", id);
    });
  }

  /** Settles a run with the outcome that it has, or else with this one. */
  giveUp(lease: Lease, fallback: Outcome): Promise<void> {
    const outcome = sql<string>`coalesce(outcome, ${JSON.stringify(fallback)})`;
    return this.#settle(fallback, (db) => leased(db, lease), { columns: { outcome } });
  }

  /** Settles a run under its lease. `acceptedJson` is its output, unless that is stored already. */
  recordVerdict(lease: Lease, outcome: Outcome, acceptedJson?: string): Promise<void> {
    return this.#settle(outcome, (db) => leased(db, lease), { acceptedJson });
  }

  /** Records an outcome that is no verdict, and frees the lease. */
  async recordRetry(lease: Lease, outcome: Outcome, schedule: Schedule): Promise<void> {
    const change = { ...outcomeColumns(outcome), ...scheduleColumns(schedule), ...NO_LEASE };
    await this.#database.run((db) => leased(db, lease).set(change).execute());
  }

  /** Takes a free lease, if nobody has tried to settle the run since it was read. */
  takeLease({ id, schedule }: Run, lease: Lease, until: number): Promise<boolean> {
    return this.#database.run((db) =>
      changes(
        db
          .updateTable("runs")
          .where("id", "=", id)
          .where("settled_at", "is", null)
          .where("attempts", "=", schedule.attempts)
          .where("lease_until", "<=", this.#clock.now())
          .set({ lease_id: lease.id, lease_until: until }),
      ),
    );
  }

  /** False if the lease is lost. */
  moveLease(lease: Lease, until: number): Promise<boolean> {
    return this.#database.run((db) => changes(leased(db, lease).set({ lease_until: until })));
  }

  async #settle(
    outcome: Outcome,
    runsOf: (db: Db, now: number) => Update,
    { columns, acceptedJson }: { columns?: object; acceptedJson?: string } = {},
  ): Promise<void> {
    const now = this.#clock.now();
    const rows = await this.#database.transaction(async (db) => {
      const settled = await runsOf(db, now)
        .where("settled_at", "is", null)
        .set({ ...outcomeColumns(outcome), ...settledColumns(now), ...columns })
        .returning(["id", "format", "webhook_at"])
        .execute();
      if (settled[0] && acceptedJson) await putPart(db, settled[0].id, "accepted", acceptedJson);
      return settled;
    });
    for (const { id, format, webhook_at } of rows)
      this.events.emit("settled", { id, format, outcome, hasWebhook: webhook_at !== null });
  }
}

const NO_LEASE = { lease_id: null, lease_until: 0 };

/** The webhook falls due in the statement that settles, so no crash can come between the two. */
function settledColumns(now: number) {
  const time = sql<number>`cast(${now} as bigint)`;
  return {
    ...NO_LEASE,
    closed_at: sql<number>`coalesce(closed_at, case when deadline_at < ${time} then deadline_at else ${time} end)`,
    settled_at: now,
    settle_at: null,
    sweep_at: null,
    webhook_at: sql<number>`case when webhook_url is not null then ${time} end`,
    delete_at: sql<number>`case when webhook_url is null then ${time} + retain_ms end`,
  };
}

function outcomeColumns(outcome: Outcome) {
  return { status: outcome.status, outcome: JSON.stringify(outcome) };
}

function scheduleColumns({ settleAt, sweepAt, giveUpAt, attempts, sweeps }: Schedule) {
  return { settle_at: settleAt, sweep_at: sweepAt, give_up_at: giveUpAt, attempts, sweeps };
}

function leased(db: Db, { runId, id }: Lease): Update {
  return db.updateTable("runs").where("id", "=", runId).where("lease_id", "=", id);
}

async function changes(update: Update): Promise<boolean> {
  return (await update.executeTakeFirst()).numUpdatedRows > 0n;
}
