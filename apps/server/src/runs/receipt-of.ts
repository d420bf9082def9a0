import type { agentReceipt, runReceipt } from "@factgate/client/internal";
import type { MediaFile } from "@factgate/receipt";
import type { Accepted } from "@factgate/receipt/internal";
import type * as z from "zod";
import { type NewRun, type Outcome, PENDING } from "./run.js";

export type RunReceipt = z.output<typeof runReceipt>;

interface StoredRun extends Pick<NewRun, "id" | "format" | "metadata" | "hasRules" | "createdAt"> {
  readonly closedAt: number | null;
  readonly isSettled: boolean;
  readonly outcome: Outcome | null;
  readonly accepted: Accepted | null;
  readonly outputSchema: RunReceipt["output_schema"];
  readonly artifacts: MediaFile[];
}

export function receiptOf(run: StoredRun): RunReceipt {
  const { isSettled, accepted, closedAt } = run;
  const { status, ...outcome } = run.outcome ?? PENDING;
  const filled = status === "completed" && outcome.output_error === null ? accepted : null;
  return {
    id: run.id,
    format: run.format,
    status,
    settled: isSettled,
    output: filled?.output ?? null,
    ...outcome,
    ...(run.hasRules && { provenance: filled?.provenance ?? [] }),
    last_output: isSettled && !filled ? (accepted?.output ?? null) : null,
    output_schema: run.outputSchema,
    artifacts: run.artifacts,
    metadata: run.metadata,
    created_at: new Date(run.createdAt).toISOString(),
    finished_at: run.outcome && closedAt !== null ? new Date(closedAt).toISOString() : null,
  };
}

/** The metadata is the backend's, and may name its customer. */
export function forAgent({
  metadata: _metadata,
  ...receipt
}: RunReceipt): z.output<typeof agentReceipt> {
  return receipt;
}
