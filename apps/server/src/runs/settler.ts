import type { Binding, Extractor, MediaFile, Receipt } from "@factgate/receipt";
import { extractionFailed, settleWith } from "@factgate/receipt/internal";
import type { Clock } from "../clock.js";
import type { Files } from "../media/files.js";
import type { EvidenceStore } from "../storage/evidence-store.js";
import type { LedgerStore } from "../storage/ledger-store.js";
import type { RunStore } from "../storage/run-store.js";
import type { Lease, SettlementStore } from "../storage/settlement-store.js";
import type { Examine } from "./examiner.js";
import { type Outcome, PENDING, type Run, type Schedule } from "./run.js";
import { afterRequest, afterSweep, afterTurnedAway } from "./schedule.js";
import { withLease } from "./with-lease.js";

interface Parts {
  readonly store: RunStore;
  readonly settlements: SettlementStore;
  readonly ledger: LedgerStore;
  readonly evidence: EvidenceStore;
  readonly files: Files;
  readonly examine: Examine;
  readonly extractor: Extractor | undefined;
  readonly clock: Clock;
  readonly stopped: AbortSignal;
}

const GIVEN_UP: Outcome = {
  ...PENDING,
  status: "completed",
  output_error: extractionFailed("extractor_unavailable"),
};

/** Half of the sweeper's places, so that an extractor that hangs leaves room for runs that need none. */
const MAX_SWEPT_EXTRACTIONS = 32;

/** Whom a try may ask, and when the next is due if it fails. */
interface Terms {
  readonly extractor: Extractor | undefined;
  next(): Schedule;
}

/** Tries to settle closed runs. A try does nothing if another is at it, or has been since the run was read. */
export class Settler {
  readonly #parts: Parts;
  #sweptExtractions = 0;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  forRequest(run: Run): Promise<void> {
    const { clock, extractor } = this.#parts;
    const terms = { extractor, next: () => afterRequest(run.schedule, clock.now()) };
    return withLease(run, this.#parts, (lease, signal) => this.#try(run, lease, signal, terms));
  }

  forSweeper(run: Run): Promise<void> {
    const { clock, settlements } = this.#parts;
    const startedAt = clock.now();
    const terms = this.#termsOfSweep(run, startedAt);
    return withLease(run, this.#parts, (lease, signal) => {
      const isHopeless = startedAt >= (run.schedule.giveUpAt ?? Infinity);
      return isHopeless
        ? settlements.giveUp(lease, GIVEN_UP)
        : this.#try(run, lease, signal, terms);
    });
  }

  #termsOfSweep({ schedule }: Run, startedAt: number): Terms {
    const { clock, extractor } = this.#parts;
    let after = afterSweep;
    const next = () => after(schedule, startedAt, clock.now());
    if (!extractor) return { extractor, next };

    const rationed: Extractor = async (...request) => {
      if (this.#sweptExtractions >= MAX_SWEPT_EXTRACTIONS) {
        after = afterTurnedAway;
        throw new Error("The extractor has too many runs.");
      }
      this.#sweptExtractions++;
      try {
        return await extractor(...request);
      } finally {
        this.#sweptExtractions--;
      }
    };
    return { extractor: rationed, next };
  }

  async #try(
    run: Run,
    lease: Lease,
    signal: AbortSignal,
    { extractor, next }: Terms,
  ): Promise<void> {
    const { store, settlements } = this.#parts;
    const stored = await store.parts(run.id, ["binding", "accepted", "refused", "closing_text"]);
    if (stored.binding === undefined) return;
    const receipt = await this.#settle(
      run,
      { ...stored, binding: stored.binding },
      extractor,
      signal,
    );
    const { output, provenance, artifacts, output_schema, ...outcome } = receipt;
    if (outcome.output_error?.code === "output_extraction_failed") {
      return settlements.recordRetry(lease, outcome, next());
    }
    const isNewOutput = outcome.output_error === null && stored.accepted === undefined;
    return settlements.recordVerdict(
      lease,
      outcome,
      isNewOutput ? JSON.stringify({ output, provenance }) : undefined,
    );
  }

  async #settle(
    run: Run,
    stored: { binding: string; accepted?: string; refused?: string; closing_text?: string },
    extractor: Extractor | undefined,
    signal: AbortSignal,
  ): Promise<Receipt> {
    const { ledger, evidence, files, examine } = this.#parts;
    const binding: Binding = JSON.parse(stored.binding);
    const entries = await ledger.ofRuns([run.id]);
    const finished = {
      artifacts: () => files.confirm(entries).then(() => entries.map(({ media }) => media)),
      text: JSON.parse(stored.closing_text ?? "null"),
      // A file or evidence that came later may have made it good.
      submitted: JSON.parse(stored.refused ?? "null"),
      attended: run.isAttended,
    };
    return settleWith(binding, finished, {
      accepted: stored.accepted && JSON.parse(stored.accepted),
      examine: async (answer: unknown, artifacts: MediaFile[]) =>
        examine({
          bindingJson: stored.binding,
          answer,
          artifacts,
          evidenceJson: await evidence.ofRun(run.id),
        }),
      extractor,
      signal,
    });
  }
}
