import { loadContracts } from "@factgate/contract-dsl";
import type { ContractSource } from "@factgate/projection";

/** The folder that a flag names, else the one that the environment does, else the default. */
export function contractRoot(flag: string | undefined): string | undefined {
  return flag ?? (process.env.CONTRACT_ROOT || undefined);
}

export async function withContracts<Value>(
  flag: string | undefined,
  work: (contracts: ContractSource) => Promise<Value>,
): Promise<Value> {
  return work(await loadContracts(contractRoot(flag)));
}
