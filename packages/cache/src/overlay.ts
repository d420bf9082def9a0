import type { Contract } from "@factgate/projection";
import type { Clock } from "./clock.js";
import { SnapshotError } from "./errors.js";
import { fetchSnapshot } from "./fetch-snapshot.js";
import { type Active, restoreSnapshot, saveSnapshot } from "./saved-snapshot.js";
import type { RemoteSettings } from "./settings.js";
import { verifySnapshot } from "./snapshot.js";

export interface CacheStatus {
  /** `local` without a snapshot; `disk` until the syncer has confirmed or replaced the saved one. */
  source: "local" | "disk" | "remote";
  revision: string | null;
  etag: string | null;
  /** Those of the active snapshot. */
  schemas: string[];
  last_success_at: string | null;
  last_error: { code: string; message: string; at: string } | null;
}

const NONE: ReadonlyMap<string, Contract> = new Map();

/** The active snapshot. Only a verified one takes its place, and no failure leaves this class. */
export class Overlay {
  readonly #clock: Clock;
  #active: Active | undefined;
  #saved: Active | undefined;
  #lastSuccessAt: string | null = null;
  #lastError: CacheStatus["last_error"] = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get contracts(): ReadonlyMap<string, Contract> {
    return this.#active?.contracts ?? NONE;
  }

  status(): CacheStatus {
    const origin = this.#lastSuccessAt === null ? "disk" : "remote";
    return {
      source: this.#active ? origin : "local",
      revision: this.#active?.snapshot.revision ?? null,
      etag: this.#active?.etag ?? null,
      schemas: [...this.contracts.keys()].sort(),
      last_success_at: this.#lastSuccessAt,
      last_error: this.#lastError && { ...this.#lastError },
    };
  }

  async restore(remote: RemoteSettings): Promise<void> {
    try {
      this.#active = await restoreSnapshot(remote);
      this.#saved = this.#active;
    } catch (error) {
      this.#note(error);
    }
  }

  /** Asks for these schemas, and says whether the syncer gave a good answer. */
  async update(
    remote: RemoteSettings,
    schemas: readonly string[],
    closing: AbortSignal,
  ): Promise<boolean> {
    try {
      this.#active = await this.#fetch(remote, schemas, closing);
    } catch (error) {
      if (!closing.aborted) this.#note(error);
      return false;
    }
    // A file that was ignored stays in the status past the prefetch, or nobody would see it.
    const keepsRestoreError =
      this.#lastSuccessAt === null && this.#lastError?.code === "restore_failed";
    this.#lastSuccessAt = new Date().toISOString();
    try {
      if (this.#saved !== this.#active) await saveSnapshot(remote, this.#active);
      this.#saved = this.#active;
      if (!keepsRestoreError) this.#lastError = null;
    } catch (error) {
      this.#note(error);
    }
    return true;
  }

  async #fetch(
    remote: RemoteSettings,
    schemas: readonly string[],
    closing: AbortSignal,
  ): Promise<Active> {
    const etag = this.#active?.etag ?? null;
    const answer = await fetchSnapshot(remote, { schemas, etag }, closing, this.#clock);
    if (answer !== "unchanged")
      return { ...(await verifySnapshot(answer.snapshot, remote.set)), etag: answer.etag };
    if (this.#active && etag !== null) return this.#active;
    throw new SnapshotError(
      "bad_status",
      "The syncer answered 304, unchanged, but was sent no ETag.",
    );
  }

  #note(error: unknown): void {
    const { code, message } =
      error instanceof SnapshotError
        ? error
        : { code: "internal_error", message: "A refresh failed." };
    this.#lastError = { code, message, at: new Date().toISOString() };
  }
}
