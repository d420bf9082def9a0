import { compareNames, IssueError, problemIssue } from "@factgate/okf/internal-portable";
import type { Contract } from "@factgate/projection";
import { ambiguousMatch, isMeantFor } from "@factgate/projection/internal";
import { duplicateSchemas } from "./duplicate-schemas.js";

/** Contracts to choose from by a reply's schema id. */
export class ContractSet {
  /** In the order given. */
  readonly contracts: readonly Contract[];
  readonly #bySchema = new Map<string, Contract>();
  readonly #withMatch: readonly Contract[];
  readonly #variants: readonly Contract[];
  /** Best first, so that the first match wins. */
  readonly #byPrefix: readonly { prefix: string; contract: Contract }[];

  /** Throws an {@link IssueError} if two contracts have one `schema`. */
  constructor(contracts: Iterable<Contract>) {
    this.contracts = Object.freeze([...contracts]);
    refuseDuplicates(this.contracts);
    for (const contract of this.contracts) {
      if (contract.schema !== undefined) this.#bySchema.set(contract.schema, contract);
    }
    this.#withMatch = this.contracts.filter(({ match, variantOf }) => match && !variantOf);
    this.#variants = this.contracts.filter(({ variantOf }) => variantOf !== undefined);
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

  /** The `schema` of the contract whose `match` a reply meets. Two throw `ambiguous_match`. */
  identify(data: unknown): string | undefined {
    const [first, second] = this.#withMatch.filter((contract) => isMeantFor(contract, data));
    if (!first || !second) return first?.schema;
    throw ambiguousMatch(first, second);
  }

  /** The contracts that may take over a reply with this id. */
  variantsOf(schemaId: string): readonly Contract[] {
    return this.#variants.filter(({ variantOf }) => variantOf === schemaId);
  }
}

function refuseDuplicates(contracts: readonly Contract[]): void {
  const entries = contracts.map((contract) => ({ file: contract.name, contract }));
  const issues = duplicateSchemas(entries).map(({ entry, problem }) =>
    problemIssue(entry.file, problem),
  );
  if (issues.length > 0) throw new IssueError(issues);
}
