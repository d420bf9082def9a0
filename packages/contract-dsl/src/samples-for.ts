import type { Contract } from "@factgate/projection";
import { isMeantFor, meetsMatch, schemaIdOf } from "@factgate/projection/internal";
import type { ContractSet } from "./contract-set.js";

/** A reply to hold contracts against. */
export interface Sample {
  readonly data: unknown;
  /** The id that it came under, as from a recording's name. It counts if a contract covers it. */
  readonly schema?: string;
  /** What a warning calls it, such as its file. */
  readonly name?: string;
  /** For a reply that contracts read in different ways: the value that this one reads. */
  readonly dataFor?: (contract: Contract) => unknown;
}

/** The data that would choose this contract, and that which chooses none and so could be anyone's. */
export function samplesFor(
  contract: Contract,
  set: ContractSet,
  samples: readonly Sample[],
): unknown[] {
  return samples
    .filter((sample) => isSampleFor(contract, set, sample))
    .map((sample) => dataFor(contract, sample));
}

export function isSampleFor(contract: Contract, set: ContractSet, sample: Sample): boolean {
  const { data, schema } = sample;
  const isCovered =
    schema !== undefined && (set.select(schema) || set.variantsOf(schema).length > 0);
  const id = isCovered ? schema : schemaIdOf(data);
  if (id !== null) {
    const variants = variantsFor(id, set, sample);
    return variants.length > 0 ? variants.includes(contract) : set.select(id) === contract;
  }
  const claimants = claimantsOf(data, set);
  return claimants.length > 0 ? claimants.includes(contract) : !contract.match;
}

/** A sample has no arguments, so a variant that tests those is reached only by its own id. */
function variantsFor(id: string, set: ContractSet, sample: Sample): Contract[] {
  return set
    .variantsOf(id)
    .filter((variant) => !variant.matchArguments && meetsMatch(variant, dataFor(variant, sample)));
}

export function dataFor(contract: Contract, sample: Sample): unknown {
  return sample.dataFor ? sample.dataFor(contract) : sample.data;
}

/** The contracts whose `match` recognises the data. */
export function claimantsOf(data: unknown, set: ContractSet): Contract[] {
  if (schemaIdOf(data) !== null) return [];
  return set.contracts.filter((one) => one.variantOf === undefined && isMeantFor(one, data));
}
