import { type ExpressionBuilder, sql } from "kysely";
import type { Clock } from "../clock.js";
import type { Run, RunEvent } from "../runs/run.js";
import type { Database, Db } from "./database.js";
import { RUN_COLUMNS, toRun } from "./run-rows.js";
import type { Tables } from "./tables.js";

export interface Delivery {
  readonly url: string;
  readonly settledAt: number;
  /** This one included. */
  readonly attempts: number;
  readonly data: RunEvent["data"];
}

interface Filter {
  readonly exceptUrls?: readonly string[];
  readonly settledBefore?: number;
}

/**
 * What is due, in SQL. To take something is to put its time off until `until`. That is its lease: no
 * other replica finds it due, unless this one dies.
 */
export class DueStore {
  readonly #database: Database;
  readonly #clock: Clock;

  constructor(database: Database, clock: Clock) {
    this.#database = database;
    this.#clock = clock;
  }

  /** Closed runs that nobody is settling. */
  async takeUnsettled(count: number, until: number): Promise<Run[]> {
    const rows = await this.#database.run((db) =>
      this.#take(db, "sweep_at", count, until).returning(RUN_COLUMNS).execute(),
    );
    return rows.map(toRun);
  }

  async takeExpired(count: number, until: number): Promise<string[]> {
    const rows = await this.#database.run((db) =>
      this.#take(db, "delete_at", count, until).returning("id").execute(),
    );
    return rows.map(({ id }) => id);
  }

  async takeDeliveries(count: number, until: number, filter: Filter): Promise<Delivery[]> {
    const rows = await this.#database.run((db) =>
      this.#take(db, "webhook_at", count, until, filter)
        .set((row) => ({ webhook_attempts: row("webhook_attempts", "+", 1) }))
        .returning([
          "id",
          "format",
          "status",
          "metadata",
          "settled_at",
          "webhook_url",
          "webhook_attempts",
        ])
        .$narrowType<{ settled_at: number; webhook_url: string }>()
        .execute(),
    );
    return rows.map(({ id, format, status, metadata, ...row }) => ({
      url: row.webhook_url,
      settledAt: row.settled_at,
      attempts: row.webhook_attempts,
      data: { id, format, status, metadata: JSON.parse(metadata ?? "null") },
    }));
  }

  /** Does nothing if the webhook is done, or another replica has taken it since. */
  async retryDelivery({ data, attempts }: Delivery, at: number): Promise<void> {
    await this.#database.run((db) =>
      pendingWebhook(db, data.id)
        .where("webhook_attempts", "=", attempts)
        .set({ webhook_at: at })
        .execute(),
    );
  }

  /** Only now can the run fall due to be deleted. */
  async endDelivery({ data }: Delivery): Promise<void> {
    const change = { webhook_at: null, delete_at: sql<number>`settled_at + retain_ms` };
    await this.#database.run((db) => pendingWebhook(db, data.id).set(change).execute());
  }

  #take(
    db: Db,
    time: "sweep_at" | "webhook_at" | "delete_at",
    count: number,
    until: number,
    filter: Filter = {},
  ) {
    const now = this.#clock.now();
    const oldest = db
      .selectFrom("runs")
      .select("id")
      .where(time, "<=", now)
      .where("lease_until", "<=", now)
      .where((row) => passes(row, filter))
      .orderBy(time)
      .limit(count);
    // After waiting for another replica's lock on a row, PostgreSQL tests only the outer condition again.
    return db.updateTable("runs").set(time, until).where("id", "in", oldest).where(time, "<=", now);
  }
}

function passes(
  row: ExpressionBuilder<Tables, "runs">,
  { exceptUrls = [], settledBefore }: Filter,
) {
  const conditions = exceptUrls.map((url) => row("webhook_url", "!=", url));
  if (settledBefore !== undefined) conditions.push(row("settled_at", "<", settledBefore));
  return row.and(conditions);
}

function pendingWebhook(db: Db, id: string) {
  return db.updateTable("runs").where("id", "=", id).where("webhook_at", "is not", null);
}
