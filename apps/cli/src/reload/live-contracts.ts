import type { ResponseContractCache } from "@factgate/cache";
import { type ContractSet, loadContracts } from "@factgate/contract-dsl";
import { findContractFiles } from "@factgate/contract-dsl/internal";
import type { Contract, ContractSource } from "@factgate/projection";
import { FileWatch } from "./file-watch.js";

/** A cache whose local contracts follow their folder. */
export class LiveContracts implements ContractSource {
  contracts: readonly Contract[] = [];
  readonly #root: string | undefined;
  readonly #cache: ResponseContractCache;
  readonly #watch = new FileWatch(() => findContractFiles(this.#root));
  /** Of every contract that has been in force. */
  readonly #ids = new Set<string | undefined>();
  readonly #prefixes = new Set<string>();

  constructor(root: string | undefined, cache: ResponseContractCache) {
    this.#root = root;
    this.#cache = cache;
  }

  async start(): Promise<void> {
    await this.#watch.start();
    this.#use(await loadContracts(this.#root));
  }

  /** Whether it has taken new contracts. Broken ones throw, once, and change nothing. */
  async check(): Promise<boolean> {
    if (!(await this.#watch.hasChanged())) return false;
    const loaded = await loadContracts(this.#root);
    if (!(await this.#watch.isStill())) return false;
    this.#use(loaded);
    return true;
  }

  select(id: string) {
    return this.#cache.select(id);
  }

  identify(data: unknown) {
    return this.#cache.identify(data);
  }

  variantsOf(id: string) {
    return this.#cache.variantsOf(id);
  }

  /** It is asked only about a tool without a contract. One that has lost its own must stay closed. */
  couldNotAsk(id: string): boolean {
    return this.hadContract(id) || this.#cache.couldNotAsk(id);
  }

  hadContract(id: string): boolean {
    return this.#ids.has(id) || [...this.#prefixes].some((prefix) => id.startsWith(prefix));
  }

  #use(loaded: ContractSet): void {
    for (const { schema, variantOf, schemaPrefixes } of loaded.contracts) {
      this.#ids.add(schema).add(variantOf);
      for (const prefix of schemaPrefixes) this.#prefixes.add(prefix);
    }
    this.contracts = loaded.contracts;
    this.#cache.setBaseline(loaded);
  }
}
