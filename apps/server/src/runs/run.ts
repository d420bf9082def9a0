import { randomBytes } from "node:crypto";
import type { Binding, MediaFile, OutputError, Provenance } from "@factgate/receipt";

export type RunStatus = "running" | "completed" | "failed";

export interface RunError {
  readonly code: "agent_failed" | "run_timeout";
  readonly message: string;
  readonly details: object;
}

/** The part of a receipt that settling decides. */
export interface Outcome {
  readonly status: RunStatus;
  readonly output: unknown;
  readonly filled_by: "agent" | "projection" | null;
  readonly output_error: OutputError | null;
  readonly error: OutputError | RunError | null;
  readonly primary_output_key: string | null;
  readonly primary_output_url: string | null;
  readonly provenance?: Provenance[];
}

export interface NewRun {
  readonly id: string;
  /** The name of the API key that created it. */
  readonly owner: string;
  readonly format: string;
  readonly idempotencyKey: string | null;
  readonly requestHash: string;
  readonly binding: Binding;
  readonly createdAt: number;
  readonly deadlineAt: number;
}

export interface Run extends Omit<NewRun, "idempotencyKey"> {
  readonly closedAt: number | null;
  readonly outcome: Outcome | null;
  /** When it is next due to be settled. It is `null` while it is open, and once it has a verdict. */
  readonly settleAt: number | null;
  /** How often it has been settled. */
  readonly attempts: number;
  readonly leaseUntil: number;
}

export const RUN_ID = /^run_[\da-f]{32}$/;

const PENDING: Outcome = {
  status: "running",
  output: null,
  filled_by: null,
  output_error: null,
  error: null,
  primary_output_key: null,
  primary_output_url: null,
};

let lastTime = 0;

/** Ids sort by age, so a list needs no other order and an id can be its cursor. */
export function newRunId(): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return `run_${lastTime.toString(16).padStart(12, "0")}${randomBytes(10).toString("hex")}`;
}

export function failure(code: RunError["code"], message: string): Outcome {
  return { ...PENDING, status: "failed", error: { code, message, details: {} } };
}

export function receiptOf(run: Run, artifacts: MediaFile[]) {
  const { id, format, binding, outcome, createdAt, closedAt } = run;
  return {
    id,
    format,
    ...(outcome ?? PENDING),
    output_schema: binding.output_schema,
    artifacts,
    created_at: new Date(createdAt).toISOString(),
    finished_at: outcome && closedAt !== null ? new Date(closedAt).toISOString() : null,
  };
}

export type RunReceipt = ReturnType<typeof receiptOf>;
