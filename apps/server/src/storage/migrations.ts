import { type Kysely, sql } from "kysely";
import { SettingError } from "../setting-error.js";
import type { Tables } from "./tables.js";

/** Numbered from 1. One that has been released never changes: add another. */
const MIGRATIONS = [
  [
    sql`create table runs (
      id text primary key,
      owner text not null,
      format text not null,
      idempotency_key text,
      request_hash text not null,
      binding text not null,
      status text not null,
      created_at bigint not null,
      deadline_at bigint not null,
      closed_at bigint,
      artifact_count integer not null,
      submitted text,
      is_accepted integer not null,
      closing_text text,
      outcome text,
      settle_at bigint,
      attempts integer not null,
      lease_id text,
      lease_until bigint not null,
      unique (owner, idempotency_key)
    )`,
    sql`create index runs_by_owner on runs (owner, id)`,
    sql`create index runs_by_status on runs (owner, status, id)`,
    sql`create table artifacts (
      run_id text not null references runs (id) on delete cascade,
      position integer not null,
      url text not null,
      media text not null,
      file_key text unique,
      primary key (run_id, position)
    )`,
    sql`create table tokens (
      hash text primary key,
      run_id text not null references runs (id) on delete cascade
    )`,
    sql`create index tokens_by_run on tokens (run_id)`,
  ],
];

/**
 * Applies what is missing, in one transaction that `begin` opens and locks against other replicas.
 * Kysely's own migrator takes no lock on SQLite, whose file several processes may share.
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
  for (const [index, statements] of [...MIGRATIONS.entries()].slice(applied)) {
    for (const statement of statements) await statement.execute(db);
    await db
      .insertInto("migrations")
      .values({ version: index + 1 })
      .execute();
  }
}
