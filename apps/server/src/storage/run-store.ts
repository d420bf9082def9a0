import { sql } from "kysely";
import type { NewRun, Outcome, Run, RunStatus } from "../runs/run.js";
import type { Database, Db } from "./database.js";
import type { RunRow } from "./tables.js";

export interface RunQuery {
  readonly limit: number;
  readonly cursor?: string;
  readonly status?: RunStatus;
}

/** All but the two that can be large, which only settling reads. */
const COLUMNS = [
  ...["id", "owner", "format", "request_hash", "binding", "status", "created_at", "deadline_at"],
  ...["closed_at", "outcome", "settle_at", "attempts", "lease_until"],
] as const;

/** An update that touches a run only while it takes writes. */
export function whileOpen(db: Db, id: string) {
  return db
    .updateTable("runs")
    .where("id", "=", id)
    .where("closed_at", "is", null)
    .where("deadline_at", ">", Date.now());
}

/** Runs in SQL. Each change is conditional, so that replicas need no other lock. */
export class RunStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Gives the new run, or the one that has its idempotency key already. */
  insert(run: NewRun): Promise<Run | undefined> {
    const { id, owner, idempotencyKey } = run;
    return this.#database.run(async (db) => {
      await db
        .insertInto("runs")
        .values(toRow(run))
        .onConflict((conflict) => conflict.columns(["owner", "idempotency_key"]).doNothing())
        .execute();
      const owned = db.selectFrom("runs").select(COLUMNS).where("owner", "=", owner);
      const stored = idempotencyKey
        ? owned.where("idempotency_key", "=", idempotencyKey)
        : owned.where("id", "=", id);
      return (await stored.execute()).map(toRun)[0];
    });
  }

  async find(id: string): Promise<Run | undefined> {
    const rows = await this.#database.run((db) =>
      db.selectFrom("runs").select(COLUMNS).where("id", "=", id).execute(),
    );
    return rows.map(toRun)[0];
  }

  async list(owner: string, { limit, cursor, status }: RunQuery): Promise<Run[]> {
    const rows = await this.#database.run((db) => {
      let query = db.selectFrom("runs").select(COLUMNS).where("owner", "=", owner);
      if (cursor) query = query.where("id", "<", cursor);
      if (status) query = query.where("status", "=", status);
      return query.orderBy("id", "desc").limit(limit).execute();
    });
    return rows.map(toRun);
  }

  async delete(id: string): Promise<void> {
    await this.#database.run((db) => db.deleteFrom("runs").where("id", "=", id).execute());
  }

  /** Keeps the last accepted output, or else the last refused one. False if the run is closed. */
  submit(id: string, output: unknown, isAccepted: boolean): Promise<boolean> {
    const text = JSON.stringify(output);
    const unlessAccepted = sql<string>`case when is_accepted = 1 then submitted else ${text} end`;
    const change = isAccepted ? { submitted: text, is_accepted: 1 } : { submitted: unlessAccepted };
    return this.#changes((db) => whileOpen(db, id).set(change));
  }

  /** Closes the ledger, with an outcome or else as due to be settled. Only the first call counts. */
  async close(id: string, text: string | null, outcome?: Outcome): Promise<void> {
    const rest = outcome ? outcomeColumns(outcome) : { settle_at: 0 };
    const change = { closed_at: Date.now(), closing_text: JSON.stringify(text), ...rest };
    await this.#changes((db) => whileOpen(db, id).set(change));
  }

  /** Closes the owner's open runs that are past their deadline. */
  async expire(owner: string, outcome: Outcome): Promise<void> {
    await this.#changes((db) =>
      db
        .updateTable("runs")
        .set(({ ref }) => ({ closed_at: ref("deadline_at"), ...outcomeColumns(outcome) }))
        .where("owner", "=", owner)
        .where("status", "=", "running")
        .where("closed_at", "is", null)
        .where("deadline_at", "<=", Date.now()),
    );
  }

  /** Takes a free lease, if nobody has settled the run since it was read. It gives what settling needs. */
  async takeLease({ id, attempts }: Run, leaseId: string, until: number) {
    const row = await this.#database.run((db) =>
      db
        .updateTable("runs")
        .set({ lease_id: leaseId, lease_until: until })
        .where("id", "=", id)
        .where("attempts", "=", attempts)
        .where("lease_until", "<=", Date.now())
        .returning(["submitted", "closing_text"])
        .executeTakeFirst(),
    );
    if (!row) return undefined;
    const submitted: unknown = JSON.parse(row.submitted ?? "null");
    const text: string | null = JSON.parse(row.closing_text ?? "null");
    return { submitted, text };
  }

  /** False if the lease has gone to another. */
  moveLease(id: string, leaseId: string, until: number): Promise<boolean> {
    return this.#changes((db) => leased(db, id, leaseId).set({ lease_until: until }));
  }

  async recordOutcome(
    run: Run,
    leaseId: string,
    outcome: Outcome,
    settleAt: number | null,
  ): Promise<void> {
    const progress = {
      settle_at: settleAt,
      attempts: run.attempts + 1,
      lease_id: null,
      lease_until: 0,
    };
    await this.#changes((db) =>
      leased(db, run.id, leaseId).set({ ...outcomeColumns(outcome), ...progress }),
    );
  }

  /** False if the run is gone. */
  addToken(id: string, hash: string): Promise<boolean> {
    return this.#database.transaction(async (db) => {
      // This changes nothing, but locks the run against being deleted.
      const run = await db
        .updateTable("runs")
        .set(({ ref }) => ({ owner: ref("owner") }))
        .where("id", "=", id)
        .returning("id")
        .executeTakeFirst();
      if (run) await db.insertInto("tokens").values({ run_id: id, hash }).execute();
      return run !== undefined;
    });
  }

  findToken(hash: string): Promise<{ id: string; owner: string } | undefined> {
    return this.#database.run((db) =>
      db
        .selectFrom("tokens")
        .innerJoin("runs", "runs.id", "tokens.run_id")
        .select(["runs.id", "runs.owner"])
        .where("hash", "=", hash)
        .executeTakeFirst(),
    );
  }

  async #changes(update: (db: Db) => ReturnType<typeof whileOpen>): Promise<boolean> {
    const { numUpdatedRows } = await this.#database.run((db) => update(db).executeTakeFirst());
    return numUpdatedRows > 0n;
  }
}

function leased(db: Db, id: string, leaseId: string) {
  return db.updateTable("runs").where("id", "=", id).where("lease_id", "=", leaseId);
}

function outcomeColumns(outcome: Outcome): Pick<RunRow, "status" | "outcome"> {
  return { status: outcome.status, outcome: JSON.stringify(outcome) };
}

function toRow(run: NewRun) {
  return {
    id: run.id,
    owner: run.owner,
    format: run.format,
    idempotency_key: run.idempotencyKey,
    request_hash: run.requestHash,
    binding: JSON.stringify(run.binding),
    status: "running",
    created_at: run.createdAt,
    deadline_at: run.deadlineAt,
    artifact_count: 0,
    is_accepted: 0,
    attempts: 0,
    lease_until: 0,
  } as const;
}

function toRun(row: Pick<RunRow, (typeof COLUMNS)[number]>): Run {
  return {
    id: row.id,
    owner: row.owner,
    format: row.format,
    requestHash: row.request_hash,
    binding: JSON.parse(row.binding),
    createdAt: row.created_at,
    deadlineAt: row.deadline_at,
    closedAt: row.closed_at,
    outcome: JSON.parse(row.outcome ?? "null"),
    settleAt: row.settle_at,
    attempts: row.attempts,
    leaseUntil: row.lease_until,
  };
}
