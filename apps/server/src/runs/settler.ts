import { randomUUID } from "node:crypto";
import type { MediaFile, SettleOptions } from "@factgate/receipt";
import { settleWith } from "@factgate/receipt/internal";
import type { Files } from "../media/files.js";
import type { LedgerStore } from "../storage/ledger-store.js";
import type { RunStore } from "../storage/run-store.js";
import type { Examine } from "./examiner.js";
import type { Run } from "./run.js";

interface Parts extends Pick<SettleOptions, "extractor"> {
  readonly examine: Examine;
  readonly store: RunStore;
  readonly ledger: LedgerStore;
  readonly files: Files;
}

/** Settles a closed run, unless another call holds its lease or has settled it since it was read. */
export type Settle = (run: Run) => Promise<void>;

const LEASE_MS = 5000;
const RENEWAL_MS = 1000;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 600_000;

export function settler({ store, ledger, files, extractor, examine }: Parts): Settle {
  return async (run) => {
    const leaseId = randomUUID();
    const closing = await store.takeLease(run, leaseId, Date.now() + LEASE_MS);
    if (!closing) return;

    const lost = new AbortController();
    const renewal = setInterval(async () => {
      // If the database is only down, the lease may still be ours when it is back.
      const isHeld = await store
        .moveLease(run.id, leaseId, Date.now() + LEASE_MS)
        .catch(() => true);
      if (!isHeld) lost.abort();
    }, RENEWAL_MS);
    try {
      const entries = await ledger.ofRuns([run.id]);
      const harvest = () => files.confirm(entries).then(() => entries.map(({ media }) => media));
      const options = {
        extractor,
        examine: (answer: unknown, artifacts: MediaFile[]) =>
          examine({ binding: run.binding, answer, artifacts, evidence: [] }),
        signal: lost.signal,
      };
      const { artifacts, output_schema, ...outcome } = await settleWith(
        run.binding,
        { ...closing, artifacts: harvest },
        options,
      );
      const isVerdict = outcome.output_error?.code !== "output_extraction_failed";
      await store.recordOutcome(run, leaseId, outcome, isVerdict ? null : retryTime(run.attempts));
    } catch (error) {
      if (!lost.signal.aborted) throw error;
    } finally {
      clearInterval(renewal);
    }
  };
}

function retryTime(earlierAttempts: number): number {
  if (earlierAttempts === 0) return 0;
  return Date.now() + Math.min(FIRST_WAIT_MS * 2 ** (earlierAttempts - 1), LONGEST_WAIT_MS);
}
