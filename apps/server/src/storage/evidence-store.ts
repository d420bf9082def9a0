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

  append(runId: string, json: string): Promise<"added" | "closed" | "full"> {
    return this.#database.transaction(async (db) => {
      const run = await lockWhileOpen(db, runId, this.#clock.now());
      if (!run) return "closed";
      const bytes = run.evidence_bytes + Buffer.byteLength(json);
      if (bytes > MAX_EVIDENCE_MIB * 1024 * 1024) return "full";

      const position = run.evidence_count;
      await db.insertInto("evidence").values({ run_id: runId, position, json }).execute();
      await db
        .updateTable("runs")
        .set({ evidence_count: position + 1, evidence_bytes: bytes })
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
