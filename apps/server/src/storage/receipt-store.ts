import type { MediaFile } from "@factgate/receipt";
import { sql } from "kysely";
import { type RunReceipt, receiptOf } from "../runs/receipt-of.js";
import type { Outcome } from "../runs/run.js";
import type { Database, Db } from "./database.js";
import type { LedgerStore } from "./ledger-store.js";
import type { PartName } from "./tables.js";
import { takeWithin } from "./take-within.js";

export interface RunQuery {
  readonly limit: number;
  readonly cursor?: string;
  readonly status?: Outcome["status"];
  readonly format?: string;
  /** Epoch milliseconds, exclusive. */
  readonly createdBefore?: number;
  readonly createdAfter?: number;
}

const MAX_PAGE_BYTES = 16 * 1024 * 1024;

const RECEIPT_BYTES = sql<number>`coalesce(octet_length(outcome), 0)
  + coalesce((select sum(octet_length(json)) from run_parts
      where run_id = runs.id and name in ('output_schema', 'accepted')), 0)
  + coalesce((select sum(octet_length(media)) from artifacts where run_id = runs.id), 0)`;

/** Receipts from SQL. */
export class ReceiptStore {
  readonly #database: Database;
  readonly #ledger: LedgerStore;

  constructor(database: Database, ledger: LedgerStore) {
    this.#database = database;
    this.#ledger = ledger;
  }

  async find(id: string): Promise<RunReceipt | undefined> {
    return (await this.#read([id]))[0];
  }

  /** Newest first. A page of large receipts ends before its limit. */
  async list(
    owner: string,
    query: RunQuery,
  ): Promise<{ data: RunReceipt[]; next_cursor: string | null }> {
    const found = await this.#database.run((db) =>
      matching(db, owner, query)
        .limit(query.limit + 1)
        .execute(),
    );
    const ids = takeWithin(found.slice(0, query.limit), MAX_PAGE_BYTES).map(({ id }) => id);
    const data = ids.length > 0 ? await this.#read(ids) : [];
    return { data, next_cursor: found.length > ids.length ? (ids.at(-1) ?? null) : null };
  }

  async #read(ids: readonly string[]): Promise<RunReceipt[]> {
    // One statement, so that a run and its output are of one moment.
    const rows = await this.#database.run((db) =>
      db
        .selectFrom("runs")
        .select(["id", "format", "metadata", "has_rules", "outcome", "artifact_count"])
        .select(["created_at", "closed_at", "settled_at"])
        .select([partOf("output_schema").as("output_schema"), partOf("accepted").as("accepted")])
        .where("id", "in", ids)
        .orderBy("id", "desc")
        .execute(),
    );
    const ledgers = new Map(rows.map(({ id }): [string, MediaFile[]] => [id, []]));
    const withFiles = rows.filter(({ artifact_count }) => artifact_count > 0).map(({ id }) => id);
    for (const { runId, media } of await this.#ledger.ofRuns(withFiles))
      ledgers.get(runId)?.push(media);

    return rows.flatMap((row) => {
      const artifacts = ledgers.get(row.id) ?? [];
      const wasDeletedMeanwhile = artifacts.length < row.artifact_count;
      if (wasDeletedMeanwhile) return [];
      return receiptOf({
        id: row.id,
        format: row.format,
        metadata: parse(row.metadata),
        hasRules: row.has_rules === 1,
        createdAt: row.created_at,
        closedAt: row.closed_at,
        isSettled: row.settled_at !== null,
        outcome: parse(row.outcome),
        accepted: parse(row.outcome && row.accepted),
        outputSchema: parse(row.output_schema),
        artifacts,
      });
    });
  }
}

function matching(
  db: Db,
  owner: string,
  { cursor, status, format, createdBefore, createdAfter }: RunQuery,
) {
  let runs = db
    .selectFrom("runs")
    .select(["id", RECEIPT_BYTES.as("bytes")])
    .where("owner", "=", owner);
  if (cursor) runs = runs.where("id", "<", cursor);
  if (status) runs = runs.where("status", "=", status);
  if (format) runs = runs.where("format", "=", format);
  if (createdBefore !== undefined) runs = runs.where("created_at", "<", createdBefore);
  if (createdAfter !== undefined) runs = runs.where("created_at", ">", createdAfter);
  return runs.orderBy("id", "desc");
}

function partOf(name: PartName) {
  return sql<string | null>`(select json from run_parts where run_id = runs.id and name = ${name})`;
}

function parse(json: string | null) {
  return JSON.parse(json ?? "null");
}
