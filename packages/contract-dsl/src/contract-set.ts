import { IssueError, problemIssue } from "@factgate/okf/internal-portable";
import type { Contract } from "@factgate/projection";
import { type ContractIndex, indexContracts } from "@factgate/projection/internal";
import { duplicateSchemas } from "./duplicate-schemas.js";
import { fakeableFacts } from "./fakeable-facts.js";

/**
 * Contracts to choose from by a reply's schema id.
 *
 * @example
 * const set = new ContractSet([defineContract({ schema_prefixes: "shop.", include: ["id"] }, "shop")]);
 * set.select("shop.order")?.name; // "shop"
 */
export class ContractSet {
  /** In the order given. */
  readonly contracts: readonly Contract[];
  readonly #index: ContractIndex;

  /** Throws an {@link IssueError} if two contracts have one `schema`, or if a rule trusts a fact that can be faked. */
  constructor(contracts: Iterable<Contract>) {
    this.contracts = Object.freeze([...contracts]);
    this.#index = indexContracts(this.contracts);
    refuseClashes(this.contracts, this.#index);
  }

  /** The contract with this `schema`, else the one with the longest prefix and the first name. */
  select(schemaId: string): Contract | undefined {
    return this.#index.select(schemaId);
  }

  /** The `schema` of the contract whose `match` a reply meets. Two throw `ambiguous_match`. */
  identify(data: unknown): string | undefined {
    return this.#index.identify(data);
  }

  /** The contracts that may take over a reply with this id. */
  variantsOf(schemaId: string): readonly Contract[] {
    return this.#index.variantsOf(schemaId);
  }
}

function refuseClashes(contracts: readonly Contract[], index: ContractIndex): void {
  const entries = contracts.map((contract) => ({ file: contract.name, contract }));
  const clashes = [...duplicateSchemas(entries), ...fakeableFacts(entries, index)];
  const issues = clashes.map(({ entry, problem }) => problemIssue(entry.file, problem));
  if (issues.length > 0) throw new IssueError(issues);
}
