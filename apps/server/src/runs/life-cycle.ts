import { setTimeout as sleep } from "node:timers/promises";
import type { Artifact, MediaFile } from "@factgate/receipt";
import { ApiError } from "../http/api-error.js";
import type { Bytes, Files } from "../media/files.js";
import { type LedgerEntry, type LedgerStore, MAX_ARTIFACTS } from "../storage/ledger-store.js";
import type { RunQuery, RunStore } from "../storage/run-store.js";
import type { Examine } from "./examiner.js";
import { failure, RUN_ID, type Run, type RunReceipt, receiptOf } from "./run.js";
import type { Settle } from "./settler.js";

interface Parts {
  readonly store: RunStore;
  readonly ledger: LedgerStore;
  readonly files: Files;
  readonly settle: Settle;
  readonly examine: Examine;
}

const MAX_TEXT_BYTES = 1024 * 1024;
const MAX_ERROR_BYTES = 4096;
const MAX_REASONS = 100;
const POLL_MS = 100;
const TIMED_OUT = failure("run_timeout", "The run was not finished within its format's timeout.");

const runFinished = () =>
  new ApiError(409, "run_finished", "The run is finished, and takes no more.");

/**
 * A run's life. Nothing moves in the background: whoever next looks at a run moves it on, so a
 * crash at any point leaves nothing stuck.
 *
 *     open ── finish ──▶ closed ── settle ──▶ verdict
 *       │                   ▲─── output_extraction_failed
 *       └── error or timeout ──▶ failed
 */
export class Runs {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Another owner's run is as good as none. */
  async find(owner: string, id: string): Promise<Run> {
    const run = RUN_ID.test(id) ? await this.#parts.store.find(id) : undefined;
    if (run?.owner !== owner) throw new ApiError(404, "not_found", "There is no such run.");
    if (run.closedAt !== null || run.deadlineAt > Date.now()) return run;
    await this.#parts.store.expire(owner, TIMED_OUT);
    return this.find(owner, id);
  }

  async upload(run: Run, fileName: string | null, bytes: Bytes): Promise<MediaFile> {
    if (run.closedAt !== null) throw runFinished();
    const entry = await this.#parts.files.save(run.id, fileName, bytes);
    return this.#append(entry, () => this.#parts.files.discard(entry));
  }

  record(run: Run, media: Required<Artifact>): Promise<MediaFile> {
    return this.#append({ runId: run.id, media, fileKey: null });
  }

  artifacts(run: Run): Promise<MediaFile[]> {
    return this.#parts.ledger.mediaOf(run.id);
  }

  /** Throws the reasons if the output is refused, so that the agent can try again. */
  async submit(run: Run, output: unknown): Promise<void> {
    if (run.closedAt !== null) throw runFinished();
    if (run.binding.output_schema.source === "default") {
      throw new ApiError(
        409,
        "no_output_schema",
        "This run's output is made from its files. Just finish it.",
      );
    }
    const artifacts = await this.artifacts(run);
    const verdict = await this.#parts.examine({
      binding: run.binding,
      answer: output,
      artifacts,
      evidence: [],
    });
    const refusal = "refusal" in verdict ? verdict.refusal : undefined;
    if (!(await this.#parts.store.submit(run.id, output, !refusal))) throw runFinished();
    if (!refusal) return;
    const details = {
      rejected_urls: refusal.rejected_urls.slice(0, MAX_REASONS),
      violations: refusal.violations.slice(0, MAX_REASONS),
    };
    throw new ApiError(422, "output_schema_unsatisfied", "The output was refused.", details);
  }

  /** Closes the run if it is open, and waits until someone has settled it. */
  async finish(
    run: Run,
    { text, error }: { text?: string | null; error?: string | null },
  ): Promise<RunReceipt> {
    const outcome = error ? failure("agent_failed", cut(error, MAX_ERROR_BYTES)) : undefined;
    await this.#parts.store.close(run.id, text ? cut(text, MAX_TEXT_BYTES) : null, outcome);
    for (;;) {
      const current = await this.find(run.owner, run.id);
      if (current.attempts > run.attempts || !isDue(current)) return this.#receipt(current);
      await (current.leaseUntil > Date.now() ? sleep(POLL_MS) : this.#parts.settle(current));
    }
  }

  /** Settles the run first if that is due and nobody else is at it. */
  async read(run: Run): Promise<RunReceipt> {
    if (!isDue(run)) return this.#receipt(run);
    await this.#parts.settle(run);
    return this.#receipt(await this.find(run.owner, run.id));
  }

  async list(
    owner: string,
    query: RunQuery,
  ): Promise<{ data: RunReceipt[]; next_cursor: string | null }> {
    await this.#parts.store.expire(owner, TIMED_OUT);
    const found = await this.#parts.store.list(owner, { ...query, limit: query.limit + 1 });
    const runs = found.slice(0, query.limit);
    const entries = await this.#parts.ledger.ofRuns(runs.map(({ id }) => id));
    const data = runs.map((run) =>
      receiptOf(
        run,
        entries.flatMap(({ runId, media }) => (runId === run.id ? media : [])),
      ),
    );
    return { data, next_cursor: found.length > runs.length ? (runs.at(-1)?.id ?? null) : null };
  }

  /** Files go first, so that a failure can be tried again, and once more for an upload in between. */
  async delete({ id }: Run): Promise<void> {
    await this.#parts.files.removeRun(id);
    await this.#parts.store.delete(id);
    await this.#parts.files.removeRun(id);
  }

  async #append(entry: LedgerEntry, onRefusal?: () => Promise<void>): Promise<MediaFile> {
    // If this throws, the entry may have been committed all the same, so its bytes stay.
    const result = await this.#parts.ledger.append(entry);
    if (typeof result !== "string") return result;
    await onRefusal?.();
    if (result === "closed") throw runFinished();
    throw new ApiError(
      409,
      "too_many_artifacts",
      `A run may have at most ${MAX_ARTIFACTS} artifacts.`,
    );
  }

  async #receipt(run: Run): Promise<RunReceipt> {
    return receiptOf(run, await this.artifacts(run));
  }
}

function isDue({ settleAt }: Run): boolean {
  return settleAt !== null && settleAt <= Date.now();
}

function cut(text: string, bytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}
