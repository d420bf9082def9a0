// Times are epoch milliseconds. JSON is kept as text: `jsonb` would reorder a schema's properties,
// and neither database keeps a bare NUL. A flag is 0 or 1, because libsql cannot bind a boolean.
import type { Generated } from "kysely";

export interface RunTable {
  id: string;
  owner: string;
  format: string;
  idempotency_key: string | null;
  request_hash: string;
  metadata: string | null;
  is_attended: number;
  has_rules: number;
  status: "running" | "completed" | "failed";
  created_at: number;
  deadline_at: number;
  /** When the ledger was closed. */
  closed_at: number | null;
  /** When the receipt became final. */
  settled_at: number | null;
  artifact_count: number;
  evidence_count: Generated<number>;
  evidence_bytes: Generated<number>;
  /** Without the output and its provenance, which are the part `accepted`. */
  outcome: string | null;
  /** From when a read tries to settle it. */
  settle_at: number | null;
  /** When the sweeper does, and when it gives up. */
  sweep_at: number | null;
  give_up_at: number | null;
  /** Tries at settling: all of them, and the sweeper's. */
  attempts: number;
  sweeps: Generated<number>;
  lease_id: string | null;
  lease_until: number;
  webhook_url: string | null;
  /** When the webhook is next due. It is `null` before the run is settled, and once it is done. */
  webhook_at: number | null;
  webhook_attempts: Generated<number>;
  retain_ms: number | null;
  delete_at: number | null;
}

/**
 * What can be megabytes long. It is kept apart from the run, so that a list need not read it, nor
 * SQLite write it again with each change to the run.
 */
export type PartName = "binding" | "output_schema" | "accepted" | "refused" | "closing_text";

export interface Tables {
  runs: RunTable;
  run_parts: { run_id: string; name: PartName; json: string };
  artifacts: {
    run_id: string;
    position: number;
    url: string;
    media: string;
    file_key: string | null;
  };
  evidence: { run_id: string; position: number; json: string };
  tokens: { hash: string; run_id: string };
  migrations: { version: number };
}
