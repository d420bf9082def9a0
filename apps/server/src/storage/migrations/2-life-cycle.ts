import { withLedgerValues } from "@factgate/url-gate/internal";
import { type QueryExecutorProvider, type RawBuilder, sql } from "kysely";
import { takeWithin } from "../take-within.js";

interface OldRun {
  id: string;
  binding: string;
  submitted: string | null;
  is_accepted: number;
  closing_text: string | null;
  outcome: string | null;
}

const BATCH_RUNS = 500;
const BATCH_BYTES = 16 * 1024 * 1024;

const NEW_COLUMNS = [
  ...["metadata", "webhook_url"].map((name) => `${name} text`),
  ...["settled_at", "sweep_at", "give_up_at", "webhook_at", "retain_ms", "delete_at"].map(
    (name) => `${name} bigint`,
  ),
  ...[
    "is_attended",
    "has_rules",
    "evidence_count",
    "evidence_bytes",
    "sweeps",
    "webhook_attempts",
  ].map((name) => `${name} integer not null default 0`),
];

const BEFORE = [
  ...NEW_COLUMNS.map((column) => `alter table runs add column ${column}`),
  `create table run_parts (
    run_id text not null references runs (id) on delete cascade,
    name text not null,
    json text not null,
    primary key (run_id, name)
  )`,
  `create table evidence (
    run_id text not null references runs (id) on delete cascade,
    position integer not null,
    json text not null,
    primary key (run_id, position)
  )`,
];

// The sweeper's indexes hold only runs that have something due, so settled runs cost it nothing.
const AFTER = [
  ...["binding", "submitted", "is_accepted", "closing_text"].map(
    (name) => `alter table runs drop column ${name}`,
  ),
  "create index runs_by_format on runs (owner, format, id)",
  "create index runs_by_deadline on runs (deadline_at) where closed_at is null",
  ...["sweep_at", "webhook_at", "delete_at"].map(
    (name) => `create index runs_by_${name} on runs (${name}) where ${name} is not null`,
  ),
];

/** Adds evidence and the sweeper's times, and moves what is large out of `runs`. */
export async function addLifeCycle(db: QueryExecutorProvider): Promise<void> {
  for (const statement of BEFORE) await sql.raw(statement).execute(db);
  for (let runs = await batchAfter("", db); runs.length > 0; ) {
    await moveParts(runs, db);
    runs = await batchAfter(runs.at(-1)?.id ?? "", db);
  }
  for (const statement of AFTER) await sql.raw(statement).execute(db);
}

async function batchAfter(id: string, db: QueryExecutorProvider): Promise<OldRun[]> {
  const sizes = await sql<{ id: string; bytes: number }>`
    select id, octet_length(binding) + coalesce(octet_length(submitted), 0) + coalesce(octet_length(outcome), 0)
      + coalesce(octet_length(closing_text), 0) as bytes
    from runs where id > ${id} order by id limit ${BATCH_RUNS}`.execute(db);
  const last = takeWithin(sizes.rows, BATCH_BYTES).at(-1);
  if (!last) return [];
  const { rows } = await sql<OldRun>`
    select id, binding, submitted, is_accepted, closing_text, outcome
    from runs where id > ${id} and id <= ${last.id} order by id`.execute(db);
  return rows;
}

async function moveParts(runs: readonly OldRun[], db: QueryExecutorProvider): Promise<void> {
  const parts: RawBuilder<unknown>[] = [];
  const outcomes: RawBuilder<unknown>[] = [];
  for (const run of runs) {
    const { output = null, ...outcome } = JSON.parse(run.outcome ?? "{}");
    const accepted = output ?? (await acceptedOf(run, db));
    const named = {
      binding: run.binding,
      output_schema: JSON.stringify(JSON.parse(run.binding).output_schema),
      accepted: accepted === null ? null : JSON.stringify({ output: accepted }),
      refused: run.is_accepted ? null : run.submitted,
      closing_text: run.closing_text,
    };
    for (const [name, json] of Object.entries(named)) {
      if (json !== null) parts.push(sql`(${run.id}, ${name}, ${json})`);
    }
    outcomes.push(sql`(${run.id}, ${run.outcome && JSON.stringify(outcome)})`);
  }
  await sql`insert into run_parts (run_id, name, json) values ${sql.join(parts)}`.execute(db);
  await sql`
    update runs set
      outcome = moved.column2,
      settled_at = case when settle_at is null then closed_at end,
      sweep_at = settle_at
    from (values ${sql.join(outcomes)}) as moved
    where runs.id = moved.column1`.execute(db);
}

/** What was accepted stays accepted, in the form that an output has: with the ledger's values. */
async function acceptedOf(
  { id, submitted, is_accepted }: OldRun,
  db: QueryExecutorProvider,
): Promise<unknown> {
  if (!is_accepted || submitted === null) return null;
  const { rows } = await sql<{
    media: string;
  }>`select media from artifacts where run_id = ${id}`.execute(db);
  return withLedgerValues(
    JSON.parse(submitted),
    rows.map(({ media }) => JSON.parse(media)),
  );
}
