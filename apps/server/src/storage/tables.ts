// Times are epoch milliseconds. JSON is kept as text: `jsonb` would reorder a schema's properties,
// and neither database keeps a bare NUL.

export interface RunRow {
  id: string;
  owner: string;
  format: string;
  idempotency_key: string | null;
  request_hash: string;
  binding: string;
  status: "running" | "completed" | "failed";
  created_at: number;
  deadline_at: number;
  /** When the ledger was closed. */
  closed_at: number | null;
  artifact_count: number;
  submitted: string | null;
  /** 0 or 1, because libsql cannot bind a boolean. */
  is_accepted: number;
  closing_text: string | null;
  outcome: string | null;
  settle_at: number | null;
  attempts: number;
  lease_id: string | null;
  lease_until: number;
}

export interface Tables {
  runs: RunRow;
  artifacts: {
    run_id: string;
    position: number;
    url: string;
    media: string;
    file_key: string | null;
  };
  tokens: { hash: string; run_id: string };
  migrations: { version: number };
}
