import type { MediaFile } from "@factgate/receipt";
import type { Clock } from "../clock.js";
import type { Database } from "./database.js";
import { lockWhileOpen } from "./run-rows.js";

export const MAX_ARTIFACTS = 1000;

export interface LedgerEntry {
  readonly runId: string;
  readonly media: MediaFile;
  /** Its name in the media store, or `null` if it is hosted elsewhere. */
  readonly fileKey: string | null;
}

/** Runs' artifacts in SQL. */
export class LedgerStore {
  readonly #database: Database;
  readonly #clock: Clock;

  constructor(database: Database, clock: Clock) {
    this.#database = database;
    this.#clock = clock;
  }

  /** Gives the ledger's entry for the URL, which is an earlier one if there is one, or why there is none. */
  append({ runId, media, fileKey }: LedgerEntry): Promise<MediaFile | "closed" | "full"> {
    return this.#database.transaction(async (db) => {
      const run = await lockWhileOpen(db, runId, this.#clock.now());
      if (!run) return "closed";
      const earlier = await db
        .selectFrom("artifacts")
        .select("media")
        .where("run_id", "=", runId)
        .where("url", "=", media.url)
        .executeTakeFirst();
      if (earlier) return JSON.parse(earlier.media);

      const position = run.artifact_count;
      if (position >= MAX_ARTIFACTS) return "full";
      const row = {
        run_id: runId,
        position,
        url: media.url,
        media: JSON.stringify(media),
        file_key: fileKey,
      };
      await db.insertInto("artifacts").values(row).execute();
      await db
        .updateTable("runs")
        .set({ artifact_count: position + 1 })
        .where("id", "=", runId)
        .execute();
      return media;
    });
  }

  /** In the order recorded. */
  ofRuns(runIds: readonly string[]): Promise<LedgerEntry[]> {
    return this.#where("run_id", runIds);
  }

  async mediaOf(runId: string): Promise<MediaFile[]> {
    return (await this.ofRuns([runId])).map(({ media }) => media);
  }

  async findFile(fileKey: string): Promise<LedgerEntry | undefined> {
    return (await this.#where("file_key", [fileKey]))[0];
  }

  async #where(column: "run_id" | "file_key", values: readonly string[]): Promise<LedgerEntry[]> {
    if (values.length === 0) return [];
    const rows = await this.#database.run((db) =>
      db
        .selectFrom("artifacts")
        .selectAll()
        .where(column, "in", values)
        .orderBy("position")
        .execute(),
    );
    return rows.map((row) => ({
      runId: row.run_id,
      media: JSON.parse(row.media),
      fileKey: row.file_key,
    }));
  }
}
