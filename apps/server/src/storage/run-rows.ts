// The pieces of SQL that the stores share.
import type { Selectable } from "kysely";
import type { Run } from "../runs/run.js";
import type { Db } from "./database.js";
import type { PartName, RunTable } from "./tables.js";

/** The columns that make a {@link Run}. None of them is large. */
export const RUN_COLUMNS = [
  "id",
  "owner",
  "format",
  "request_hash",
  "is_attended",
  "deadline_at",
  "closed_at",
  "settled_at",
  "settle_at",
  "sweep_at",
  "give_up_at",
  "attempts",
  "sweeps",
  "lease_until",
] as const;

export function toRun(row: Pick<Selectable<RunTable>, (typeof RUN_COLUMNS)[number]>): Run {
  return {
    id: row.id,
    owner: row.owner,
    format: row.format,
    requestHash: row.request_hash,
    isAttended: row.is_attended === 1,
    deadlineAt: row.deadline_at,
    isOpen: row.closed_at === null,
    isSettled: row.settled_at !== null,
    leaseUntil: row.lease_until,
    schedule: {
      settleAt: row.settle_at,
      sweepAt: row.sweep_at,
      giveUpAt: row.give_up_at,
      attempts: row.attempts,
      sweeps: row.sweeps,
    },
  };
}

/** An update that touches a run only while it takes writes. */
export function whileOpen(db: Db, id: string, now: number) {
  return db
    .updateTable("runs")
    .where("id", "=", id)
    .where("closed_at", "is", null)
    .where("deadline_at", ">", now);
}

/** Locks a run against `finish` and other writes for the rest of a transaction. It gives nothing if the run is closed. */
export function lockWhileOpen(db: Db, id: string, now: number) {
  return whileOpen(db, id, now)
    .set({ status: "running" })
    .returning(["artifact_count", "evidence_count", "evidence_bytes"])
    .executeTakeFirst();
}

export async function putPart(db: Db, runId: string, name: PartName, json: string): Promise<void> {
  await db
    .insertInto("run_parts")
    .values({ run_id: runId, name, json })
    .onConflict((conflict) =>
      conflict
        .columns(["run_id", "name"])
        .doUpdateSet(({ ref }) => ({ json: ref("excluded.json") })),
    )
    .execute();
}
