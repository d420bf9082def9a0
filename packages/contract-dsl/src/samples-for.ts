import { type Contract, isMeantFor, schemaIdOf } from "@factgate/projection";
import type { ContractSet } from "./contract-set.js";

/** The samples that would choose this contract, and those that choose none and so could be anyone's. */
export function samplesFor(
  contract: Contract,
  set: ContractSet,
  samples: readonly unknown[],
): unknown[] {
  return samples.filter((sample) => {
    const id = schemaIdOf(sample);
    if (id !== null) return set.select(id) === contract;
    const claimants = set.contracts.filter((one) => isMeantFor(one, sample));
    return claimants.length > 0 ? claimants.includes(contract) : !contract.match;
  });
}
