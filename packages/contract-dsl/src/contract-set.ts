import { compareNames, fileIssue, IssueError } from "@factgate/okf";
import type { Contract } from "@factgate/projection";
import { duplicateSchemas } from "./duplicate-schemas.js";

/** Contracts to choose from by a reply's schema id. */
export class ContractSet {
  /** In the order given. */
  readonly contracts: readonly Contract[];
  readonly #bySchema = new Map<string, Contract>();
  /** Best first, so that the first match wins. */
  readonly #byPrefix: readonly { prefix: string; contract: Contract }[];

  /** Throws an {@link IssueError} if two contracts have one `schema`. */
  constructor(contracts: Iterable<Contract>) {
    this.contracts = Object.freeze([...contracts]);
    refuseDuplicates(this.contracts);
    for (const contract of this.contracts) {
      if (contract.schema !== undefined) this.#bySchema.set(contract.schema, contract);
    }
    this.#byPrefix = this.contracts
      .toSorted((a, b) => compareNames(a.name, b.name))
      .flatMap((contract) => contract.schemaPrefixes.map((prefix) => ({ prefix, contract })))
      .sort((a, b) => b.prefix.length - a.prefix.length);
  }

  /** The contract with this `schema`, else the one with the longest prefix and the first name. */
  select(schemaId: string): Contract | undefined {
    return (
      this.#bySchema.get(schemaId) ??
      this.#byPrefix.find(({ prefix }) => schemaId.startsWith(prefix))?.contract
    );
  }
}

function refuseDuplicates(contracts: readonly Contract[]): void {
  const entries = contracts.map((contract) => ({ file: contract.name, contract }));
  const issues = duplicateSchemas(entries).map(({ entry, problem }) => ({
    ...fileIssue(entry.file, problem.code, problem.message),
    path: "schema",
  }));
  if (issues.length > 0) throw new IssueError(issues);
}
