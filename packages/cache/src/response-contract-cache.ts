import { type ContractSet, loadContracts } from "@factgate/contract-dsl";
import type { Contract } from "@factgate/projection";
import { type Clock, systemClock } from "./clock.js";
import { type CacheStatus, Overlay } from "./overlay.js";
import { Scheduler } from "./scheduler.js";
import { type Env, type Settings, settingsFromEnv } from "./settings.js";

/**
 * Local contracts, overlaid by snapshots from a syncer. Whatever the network, the disk or a bad
 * edit does, it keeps the last good contracts, and `status()` says what is wrong.
 *
 * @example
 * const cache = ResponseContractCache.fromEnv({ ...process.env, CONTRACT_ROOT: "contracts" });
 * await cache.start();
 * const { matched } = await projectAll(cache, [{ schema: "shop.order", id: 7 }]);
 * await cache.close();
 */
export class ResponseContractCache {
  readonly #root: string | undefined;
  readonly #overlay: Overlay;
  readonly #scheduler: Scheduler | undefined;
  #starting: Promise<ContractSet> | undefined;
  #baseline: ContractSet | undefined;

  /** Reads the `CONTRACT_…` variables. A wrong one throws an error that names it. */
  static fromEnv(env?: Env): ResponseContractCache;
  // The clock is for tests, so the published signature leaves it out.
  static fromEnv(env: Env = process.env, clock: Clock = systemClock): ResponseContractCache {
    return new ResponseContractCache(settingsFromEnv(env), clock);
  }

  private constructor({ root, remote }: Settings, clock: Clock) {
    this.#root = root;
    this.#overlay = new Overlay(clock);
    this.#scheduler = remote && new Scheduler(remote, this.#overlay, clock);
  }

  /** Loads the baseline, restores the saved snapshot and prefetches. Only a bad baseline fails it. */
  async start(): Promise<void> {
    await this.#started();
  }

  /** The contract for a schema id. An id not seen before waits up to 2 s for the syncer. */
  async select(schemaId: string): Promise<Contract | undefined> {
    const baseline = this.#baseline ?? (await this.#started());
    const local = baseline.select(schemaId);
    const answer = schemaId && this.#scheduler?.notice(schemaId, local?.schema === schemaId);
    if (answer) await answer;
    return this.#overlay.contracts.get(schemaId) ?? local;
  }

  /** The schema id of a reply that carries none. Only the baseline may use `match`. */
  async identify(data: unknown): Promise<string | undefined> {
    return (this.#baseline ?? (await this.#started())).identify(data);
  }

  /** The contracts that may take over a reply with this id. Only the baseline may have any. */
  async variantsOf(schemaId: string): Promise<readonly Contract[]> {
    return (this.#baseline ?? (await this.#started())).variantsOf(schemaId);
  }

  /** After `select`: whether the syncer has yet to give a good answer that covers this id. */
  couldNotAsk(schemaId: string): boolean {
    // No contract has the empty id, so it is never asked for.
    return schemaId !== "" && this.#scheduler?.isAnswered(schemaId) === false;
  }

  /** Asks the syncer now. It never rejects: a failure shows in `status()`. */
  async refresh(): Promise<void> {
    await this.#started().then(
      () => this.#scheduler?.refresh(),
      () => {},
    );
  }

  /** After `start`: puts these in the place of the local contracts. */
  setBaseline(contracts: ContractSet): void {
    this.#baseline = contracts;
  }

  /** Which snapshot is active, and what last went wrong. */
  status(): CacheStatus {
    return this.#overlay.status();
  }

  /** Aborts any request and asks no more. `select()` goes on with what is active. */
  async close(): Promise<void> {
    await this.#scheduler?.close();
  }

  #started(): Promise<ContractSet> {
    this.#starting ??= loadContracts(this.#root).then(async (baseline) => {
      await this.#scheduler?.start();
      this.#baseline = baseline;
      return baseline;
    });
    return this.#starting;
  }
}
