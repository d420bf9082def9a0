import type { Clock } from "../clock.js";
import type { Database } from "./database.js";
import { lockWhileOpen } from "./run-rows.js";

export const MAX_EVIDENCE_MIB = 16;

/** Runs' evidence in SQL. Each item stays JSON text, which only a worker parses. */
export class EvidenceStore {
  readonly #database: Database;
  readonly #clock: Clock;

  constructor(database: Database, clock: Clock) {
    this.#database = database;
    this.#clock = clock;
  }

  /** Adds all of the items or none. */
  append(runId: string, items: readonly string[]): Promise<"added" | "closed" | "full"> {
    return this.#database.transaction(async (db) => {
      const run = await lockWhileOpen(db, runId, this.#clock.now());
      if (!run) return "closed";
      const bytes = items.reduce((sum, json) => sum + Buffer.byteLength(json), run.evidence_bytes);
      if (bytes > MAX_EVIDENCE_MIB * 1024 * 1024) return "full";

      const first = run.evidence_count;
      const rows = items.map((json, index) => ({ run_id: runId, position: first + index, json }));
      await db.insertInto("evidence").values(rows).execute();
      await db
        .updateTable("runs")
        .set({ evidence_count: first + rows.length, evidence_bytes: bytes })
        .where("id", "=", runId)
        .execute();
      return "added";
    });
  }

  /** In the order of events. */
  async ofRun(runId: string): Promise<string[]> {
    const rows = await this.#database.run((db) =>
      db
        .selectFrom("evidence")
        .select("json")
        .where("run_id", "=", runId)
        .orderBy("position")
        .execute(),
    );
    return rows.map(({ json }) => json);
  }
}
