import type { Clock } from "../clock.js";
import type { NewRun, Run } from "../runs/run.js";
import type { Database, Db } from "./database.js";
import { lockWhileOpen, putPart, RUN_COLUMNS, toRun } from "./run-rows.js";
import type { PartName } from "./tables.js";

/** Runs, their parts and their tokens in SQL. Each change is conditional, so that replicas need no other lock. */
export class RunStore {
  readonly #database: Database;
  readonly #clock: Clock;

  constructor(database: Database, clock: Clock) {
    this.#database = database;
    this.#clock = clock;
  }

  /**
   * Gives the new run, or the one that has its idempotency key already. The token is added to either,
   * unless that was made for another request.
   */
  insert(run: NewRun, tokenHash: string): Promise<Run | undefined> {
    return this.#database.transaction(async (db) => {
      const stored = (await insertUnlessKeyed(db, run)) ?? (await lockByKey(db, run));
      if (stored?.request_hash === run.requestHash) {
        await db.insertInto("tokens").values({ run_id: stored.id, hash: tokenHash }).execute();
      }
      return stored && toRun(stored);
    });
  }

  async hasKey({
    owner,
    idempotencyKey,
  }: Pick<NewRun, "owner" | "idempotencyKey">): Promise<boolean> {
    const row = await this.#database.run((db) =>
      db
        .selectFrom("runs")
        .select("id")
        .where("owner", "=", owner)
        .where("idempotency_key", "=", idempotencyKey)
        .executeTakeFirst(),
    );
    return row !== undefined;
  }

  async find(id: string): Promise<Run | undefined> {
    const row = await this.#database.run((db) =>
      db.selectFrom("runs").select(RUN_COLUMNS).where("id", "=", id).executeTakeFirst(),
    );
    return row && toRun(row);
  }

  /** Those of these runs that exist and are not settled. */
  async unsettledAmong(ids: readonly string[]): Promise<string[]> {
    const rows = await this.#database.run((db) =>
      db
        .selectFrom("runs")
        .select("id")
        .where("id", "in", ids)
        .where("settled_at", "is", null)
        .execute(),
    );
    return rows.map(({ id }) => id);
  }

  /** The JSON text of those of these parts that a run has. */
  async parts<Name extends PartName>(
    id: string,
    names: readonly Name[],
  ): Promise<Partial<Record<Name, string>>> {
    const wanted: readonly PartName[] = names;
    const rows = await this.#database.run((db) =>
      db
        .selectFrom("run_parts")
        .select(["name", "json"])
        .where("run_id", "=", id)
        .where("name", "in", wanted)
        .execute(),
    );
    const found: Partial<Record<PartName, string>> = {};
    for (const { name, json } of rows) found[name] = json;
    return found;
  }

  /** Keeps an output as the last that was accepted, or refused. False if the run is closed. */
  submit(id: string, part: "accepted" | "refused", json: string): Promise<boolean> {
    return this.#database.transaction(async (db) => {
      if (!(await lockWhileOpen(db, id, this.#clock.now()))) return false;
      await putPart(db, id, part, json);
      return true;
    });
  }

  async delete(id: string): Promise<void> {
    await this.#database.run((db) => db.deleteFrom("runs").where("id", "=", id).execute());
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
}

async function insertUnlessKeyed(db: Db, run: NewRun) {
  const inserted = await db
    .insertInto("runs")
    .values(toRow(run))
    .onConflict((conflict) => conflict.columns(["owner", "idempotency_key"]).doNothing())
    .returning(RUN_COLUMNS)
    .executeTakeFirst();
  if (!inserted) return undefined;
  await db
    .insertInto("run_parts")
    .values([
      { run_id: run.id, name: "binding", json: run.bindingJson },
      { run_id: run.id, name: "output_schema", json: run.schemaJson },
    ])
    .execute();
  return inserted;
}

/** This changes nothing, but locks the run against being deleted. */
function lockByKey(db: Db, { owner, idempotencyKey }: NewRun) {
  return db
    .updateTable("runs")
    .set(({ ref }) => ({ attempts: ref("attempts") }))
    .where("owner", "=", owner)
    .where("idempotency_key", "=", idempotencyKey)
    .returning(RUN_COLUMNS)
    .executeTakeFirst();
}

function toRow(run: NewRun) {
  return {
    id: run.id,
    owner: run.owner,
    format: run.format,
    idempotency_key: run.idempotencyKey,
    request_hash: run.requestHash,
    metadata: run.metadata && JSON.stringify(run.metadata),
    is_attended: Number(run.isAttended),
    has_rules: Number(run.hasRules),
    status: "running",
    created_at: run.createdAt,
    deadline_at: run.deadlineAt,
    webhook_url: run.webhookUrl,
    retain_ms: run.retainMs,
    artifact_count: 0,
    attempts: 0,
    lease_until: 0,
  } as const;
}
