import { RUN_ID } from "@factgate/client/internal";
import { cutText } from "@factgate/path/internal";
import type { Clock } from "../clock.js";
import type { Files } from "../media/files.js";
import type { ReceiptStore, RunQuery } from "../storage/receipt-store.js";
import type { RunStore } from "../storage/run-store.js";
import type { SettlementStore } from "../storage/settlement-store.js";
import type { RunReceipt } from "./receipt-of.js";
import { CANCELLED, failure, type Run, TIMED_OUT } from "./run.js";
import { noSuchRun } from "./run-errors.js";
import { onClosing } from "./schedule.js";
import type { Settler } from "./settler.js";
import type { Waiters } from "./waiters.js";

interface Parts {
  readonly store: RunStore;
  readonly settlements: SettlementStore;
  readonly receipts: ReceiptStore;
  readonly files: Files;
  readonly settler: Settler;
  readonly waiters: Waiters;
  readonly clock: Clock;
  /** Hears of a failure that no request is left to report. */
  readonly report: (error: unknown) => void;
}

const MAX_TEXT_BYTES = 1024 * 1024;
const MAX_ERROR_BYTES = 4096;
const POLL_MS = 100;

/**
 * A run's life. A request moves a run on as far as it can, and the sweeper does so when nobody asks,
 * so a crash at any point leaves nothing stuck.
 *
 *     open ── finish ──▶ closed ── verdict, or a day of trying ──▶ settled ── retention ──▶ deleted
 *       │                  └── cancel ───────────────────────────────▲
 *       └── error, timeout or cancel ────────────────────────────────┘
 */
export class Runs {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Another owner's run is as good as none. */
  async find(owner: string, id: string): Promise<Run> {
    const { store, settlements, clock } = this.#parts;
    const run = RUN_ID.test(id) ? await store.find(id) : undefined;
    if (run?.owner !== owner) throw noSuchRun();
    if (!run.isOpen || run.deadlineAt > clock.now()) return run;
    await settlements.expire(TIMED_OUT, id);
    return this.find(owner, id);
  }

  /** Closes the run if it is open, and waits until someone has tried to settle it. */
  async finish(
    run: Run,
    { text, error }: { text?: string | null; error?: string | null },
  ): Promise<RunReceipt> {
    const { settlements, settler, clock } = this.#parts;
    await (error
      ? settlements.fail(run.id, failure("agent_failed", cut(error, MAX_ERROR_BYTES)))
      : settlements.close(run.id, text ? cut(text, MAX_TEXT_BYTES) : null, onClosing(clock.now())));
    for (;;) {
      const current = await this.find(run.owner, run.id);
      const wasTried = current.schedule.attempts > run.schedule.attempts;
      if (wasTried || !this.#isDue(current)) return this.#receipt(current);
      await (current.leaseUntil > clock.now() ? clock.sleep(POLL_MS) : settler.forRequest(current));
    }
  }

  async cancel(run: Run): Promise<RunReceipt> {
    await this.#parts.settlements.cancel(run.id, CANCELLED);
    return this.#receipt(run);
  }

  /** Tries to settle the run first, if that is due and nobody else is at it. */
  async read(run: Run): Promise<RunReceipt> {
    if (this.#isDue(run)) await this.#parts.settler.forRequest(run);
    return this.#receipt(run);
  }

  /** Like {@link read}, but it answers when the run is settled or the time is up, whatever a try is doing. */
  async wait(run: Run, ms: number, signal: AbortSignal): Promise<RunReceipt> {
    const { settler, waiters, report } = this.#parts;
    if (this.#isDue(run)) settler.forRequest(run).catch(report);
    if (!run.isSettled) await waiters.untilSettled(run.id, ms, signal);
    return this.#receipt(await this.find(run.owner, run.id));
  }

  async list(owner: string, query: RunQuery): ReturnType<ReceiptStore["list"]> {
    await this.#parts.settlements.expire(TIMED_OUT);
    return this.#parts.receipts.list(owner, query);
  }

  /** Files go first, so that a failure can be tried again, and once more for an upload in between. */
  async delete(id: string): Promise<void> {
    await this.#parts.files.removeRun(id);
    await this.#parts.store.delete(id);
    await this.#parts.files.removeRun(id);
  }

  #isDue({ schedule: { settleAt } }: Run): boolean {
    return settleAt !== null && settleAt <= this.#parts.clock.now();
  }

  async #receipt({ id }: Run): Promise<RunReceipt> {
    const receipt = await this.#parts.receipts.find(id);
    if (!receipt) throw noSuchRun();
    return receipt;
  }
}

function cut(text: string, maxBytes: number): string {
  return cutText(text, Buffer.byteLength(text), maxBytes);
}
