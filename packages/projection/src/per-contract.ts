import type { Contract } from "./contract.js";

/** Runs `compile` once for each contract, and keeps the result while the contract lives. */
export function perContract<Compiled extends object>(
  compile: (contract: Contract) => Compiled,
): (contract: Contract) => Compiled {
  const known = new WeakMap<Contract, Compiled>();
  return (contract) => {
    const compiled = known.get(contract) ?? compile(contract);
    known.set(contract, compiled);
    return compiled;
  };
}
