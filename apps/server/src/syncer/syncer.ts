import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Snapshot } from "@factgate/cache";
import { sha256 } from "@factgate/cache/internal";
import type { FastifyBaseLogger } from "fastify";
import type { Settings } from "../settings.js";
import { shorten } from "../shorten.js";
import type { Candidate, ContractSetReader } from "./contract-set-reader.js";
import { folderReader } from "./folder-reader.js";
import { gitReader } from "./git-reader.js";
import { loadPublished, savePublished } from "./published-file.js";
import { nextState, type SetState, selectFrom } from "./published-set.js";

/** The syncer that the settings ask for, if any. It serves the saved sets until it has read new ones. */
export async function startSyncer(
  settings: Settings,
  log: FastifyBaseLogger,
): Promise<Syncer | undefined> {
  const { sets, setsGit: url, setsRef: ref, setsPath: path } = settings;
  const reader = url ? gitReader({ url, ref, path }) : sets && folderReader(sets);
  if (!reader) return undefined;
  const file = join(settings.data, "sets", `${sha256(reader.identity).slice(0, 16)}.json`);
  const syncer = new Syncer(reader, file, log);
  await syncer.start(settings.setsInterval * 1000);
  return syncer;
}

export class Syncer {
  readonly #reader: ContractSetReader;
  readonly #file: string;
  readonly #log: FastifyBaseLogger;
  readonly #closing = new AbortController();
  #sets = new Map<string, SetState>();
  #savedRevisions = "";
  #polling: Promise<void> | undefined;
  #isReady = false;
  #lastSuccessAt: string | null = null;
  #lastError: { code: string; message: string; at: string } | null = null;

  constructor(reader: ContractSetReader, file: string, log: FastifyBaseLogger) {
    this.#reader = reader;
    this.#file = file;
    this.#log = log;
  }

  async start(intervalMs: number): Promise<void> {
    try {
      for (const saved of await loadPublished(this.#file)) {
        this.#sets.set(saved.set, await nextState({ ...saved, issues: [] }));
      }
    } catch {
      this.#fail("restore_failed", "The saved sets are damaged, and were ignored.");
    }
    this.#polling = this.#poll(intervalMs);
  }

  /** Whether the first attempt has ended, well or not. */
  isReady(): boolean {
    return this.#isReady;
  }

  snapshotOf(set: string, schemas: readonly string[]): Snapshot | undefined {
    const state = this.#sets.get(set);
    return state && selectFrom(state, schemas);
  }

  status() {
    const sets = [...this.#sets].map(([set, { published, latestRevision, issues }]) => {
      const { listed, more } = shorten(issues);
      return {
        set,
        revision: published?.snapshot.revision ?? null,
        latest_revision: latestRevision,
        schemas: [...(published?.names.keys() ?? [])],
        issues: listed,
        more,
      };
    });
    return { sets, last_success_at: this.#lastSuccessAt, last_error: this.#lastError };
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#polling;
  }

  async #poll(intervalMs: number): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      if (await this.#read(signal)) await this.#save();
      this.#isReady = true;
      await sleep(intervalMs, undefined, { signal }).catch(() => {});
    }
  }

  async #read(signal: AbortSignal): Promise<boolean> {
    try {
      const candidates = await this.#reader.read(signal);
      // An unmounted volume looks like this, and must not unpublish everything.
      if (candidates.length === 0) throw new Error("There is no set. Each set is a sub-folder.");
      this.#sets = new Map(await Promise.all(candidates.map((one) => this.#judge(one))));
      this.#lastSuccessAt = new Date().toISOString();
      return true;
    } catch (error) {
      if (!signal.aborted) this.#fail("source_unreadable", error);
      return false;
    }
  }

  async #judge(candidate: Candidate): Promise<[string, SetState]> {
    const { set, revision } = candidate;
    const before = this.#sets.get(set);
    const state = await nextState(candidate, before);
    if (state.issues.length > 0 && revision !== before?.latestRevision) {
      this.#log.warn(
        { set, revision },
        "A revision has issues, and is not published. See /v1/status.",
      );
    }
    return [set, state];
  }

  async #save(): Promise<void> {
    const snapshots = [...this.#sets.values()].flatMap(
      ({ published }) => published?.snapshot ?? [],
    );
    const revisions = JSON.stringify(snapshots.map(({ set, revision }) => [set, revision]));
    try {
      if (revisions !== this.#savedRevisions) await savePublished(this.#file, snapshots);
      this.#savedRevisions = revisions;
      this.#lastError = null;
    } catch (error) {
      this.#fail("save_failed", error);
    }
  }

  #fail(code: string, cause: unknown): void {
    const message = cause instanceof Error ? cause.message : String(cause);
    if (message !== this.#lastError?.message) this.#log.warn({ code }, message);
    this.#lastError = { code, message, at: new Date().toISOString() };
  }
}
