import type { Contract } from "@factgate/projection";
import { isMeantFor, schemaIdOf } from "@factgate/projection/internal";
import type { ContractSet } from "./contract-set.js";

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

export function isSampleFor(
  contract: Contract,
  set: ContractSet,
  { data, schema }: Sample,
): boolean {
  const id = schema !== undefined && set.select(schema) ? schema : schemaIdOf(data);
  if (id !== null) return set.select(id) === contract;
  const claimants = claimantsOf(data, set);
  return claimants.length > 0 ? claimants.includes(contract) : !contract.match;
}

export function dataFor(contract: Contract, sample: Sample): unknown {
  return sample.dataFor ? sample.dataFor(contract) : sample.data;
}

/** The contracts whose `match` recognises the data. */
export function claimantsOf(data: unknown, set: ContractSet): Contract[] {
  return schemaIdOf(data) === null ? set.contracts.filter((one) => isMeantFor(one, data)) : [];
}
