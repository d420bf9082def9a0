import { randomBytes } from "node:crypto";
import type { runError, runEvent, runOutcome } from "@factgate/client/internal";
import type * as z from "zod";

export type RunEvent = z.output<typeof runEvent>;

/** How a run ended, or how it stands after a try that gave no verdict. Its output is kept apart. */
export type Outcome = Omit<z.output<typeof runOutcome>, "output" | "provenance">;

/** What a request comes to under its format. */
export interface BoundRequest {
  readonly requestHash: string;
  readonly bindingJson: string;
  readonly schemaJson: string;
  readonly hasRules: boolean;
  readonly metadata: Record<string, unknown> | null;
  readonly isAttended: boolean;
}

export interface NewRun extends BoundRequest {
  readonly id: string;
  /** The name of the API key that created it. */
  readonly owner: string;
  readonly format: string;
  readonly idempotencyKey: string | null;
  readonly createdAt: number;
  readonly deadlineAt: number;
  readonly webhookUrl: string | null;
  readonly retainMs: number | null;
}

/** When a closed run is next tried, by a read and by the sweeper. */
export interface Schedule {
  readonly settleAt: number | null;
  readonly sweepAt: number | null;
  readonly giveUpAt: number | null;
  /** The tries so far: all of them, and the sweeper's. */
  readonly attempts: number;
  readonly sweeps: number;
}

/** Where a run stands. It holds nothing large. */
export interface Run
  extends Pick<NewRun, "id" | "owner" | "format" | "requestHash" | "isAttended" | "deadlineAt"> {
  readonly isOpen: boolean;
  readonly isSettled: boolean;
  readonly leaseUntil: number;
  readonly schedule: Schedule;
}

export const PENDING: Outcome = {
  status: "running",
  filled_by: null,
  output_error: null,
  error: null,
  primary_output_key: null,
  primary_output_url: null,
};

export const TIMED_OUT = failure("run_timeout", "The run was not finished within its timeout.");
export const CANCELLED = failure("run_cancelled", "The run was cancelled.");

export function failure(code: z.output<typeof runError>["code"], message: string): Outcome {
  return { ...PENDING, status: "failed", error: { code, message, details: {} } };
}

let lastTime = 0;

/** Ids sort by age, so a list needs no other order and an id can be its cursor. */
export function newRunId(now: number): string {
  lastTime = Math.max(now, lastTime + 1);
  return `run_${lastTime.toString(16).padStart(12, "0")}${randomBytes(10).toString("hex")}`;
}
