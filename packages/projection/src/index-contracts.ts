import { ambiguousMatch } from "./choose.js";
import type { Contract } from "./contract.js";
import { isMeantFor } from "./covers.js";
import { compareCodePoints } from "./sort-order.js";

/** A source of contracts that answers at once. */
export interface ContractIndex {
  /** The contract with this `schema`, else the one with the longest prefix and the first name. */
  select(schemaId: string): Contract | undefined;
  /** The contracts that may take over a reply with this id. */
  variantsOf(schemaId: string): readonly Contract[];
  /** The `schema` of the contract whose `match` a reply meets. Two throw `ambiguous_match`. */
  identify(data: unknown): string | undefined;
}

/** Two contracts with one `schema` throw an error with the code `duplicate_schema`. */
export function indexContracts(contracts: readonly Contract[]): ContractIndex {
  const bySchema = indexBySchema(contracts);
  const withMatch = contracts.filter(({ match, variantOf }) => match && !variantOf);
  const variants = contracts.filter(({ variantOf }) => variantOf !== undefined);
  // Best first, so that the first match wins.
  const byPrefix = contracts
    .toSorted((a, b) => compareCodePoints(a.name, b.name))
    .flatMap((contract) => contract.schemaPrefixes.map((prefix) => ({ prefix, contract })))
    .sort((a, b) => b.prefix.length - a.prefix.length);

  return {
    select: (id) =>
      bySchema.get(id) ?? byPrefix.find(({ prefix }) => id.startsWith(prefix))?.contract,
    variantsOf: (id) => variants.filter(({ variantOf }) => variantOf === id),
    identify(data) {
      const [first, second] = withMatch.filter((contract) => isMeantFor(contract, data));
      if (!first || !second) return first?.schema;
      throw ambiguousMatch(first, second);
    },
  };
}

function indexBySchema(contracts: readonly Contract[]): Map<string, Contract> {
  const bySchema = new Map<string, Contract>();
  for (const contract of contracts) {
    if (contract.schema === undefined) continue;
    const owner = bySchema.get(contract.schema);
    if (owner) {
      const message = `${owner.name} and ${contract.name} have the same schema, ${contract.schema}. Change or remove one.`;
      throw Object.assign(new Error(message), { code: "duplicate_schema" });
    }
    bySchema.set(contract.schema, contract);
  }
  return bySchema;
}
