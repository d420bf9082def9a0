import { type Kysely, sql } from "kysely";
import { SettingError } from "../setting-error.js";
import { createRuns } from "./migrations/1-runs.js";
import { addLifeCycle } from "./migrations/2-life-cycle.js";
import type { Tables } from "./tables.js";

/** Numbered from 1. One that has been released never changes: add another. */
const MIGRATIONS = [createRuns, addLifeCycle];

/**
 * Applies what is missing, in one transaction that `begin` opens and locks against other replicas.
 * Kysely's own migrator holds a session's lock, which PgBouncer does not keep.
 */
export function migrate(database: Kysely<Tables>, begin: string): Promise<void> {
  return database.connection().execute(async (db) => {
    try {
      await sql.raw(begin).execute(db);
      await applyMissing(db);
      await sql`commit`.execute(db);
    } catch (error) {
      await sql`rollback`.execute(db).catch(() => {});
      throw error;
    }
  });
}

async function applyMissing(db: Kysely<Tables>): Promise<void> {
  await sql`create table if not exists migrations (version integer primary key)`.execute(db);
  const applied = (await db.selectFrom("migrations").select("version").execute()).length;
  if (applied > MIGRATIONS.length) {
    throw new SettingError("The run database is from a later release. Upgrade factgate-server.");
  }
  for (const [index, apply] of [...MIGRATIONS.entries()].slice(applied)) {
    await apply(db);
    await db
      .insertInto("migrations")
      .values({ version: index + 1 })
      .execute();
  }
}
