import { type QueryExecutorProvider, sql } from "kysely";

const STATEMENTS = [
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
];

export async function createRuns(db: QueryExecutorProvider): Promise<void> {
  for (const statement of STATEMENTS) await statement.execute(db);
}
