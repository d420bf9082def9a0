import { loadContracts } from "@factgate/contract-dsl";
import type { ContractSource } from "@factgate/projection";

/** Where an adapter gets its contracts. */
export interface ContractsOption {
  /** A set or a cache. It takes the place of `contractRoot`. */
  readonly contracts?: ContractSource;
  /** A folder, read on first use. Default: `okf-contracts`, or `okf` if that holds no contract. */
  readonly contractRoot?: string;
}

/** Loads once. A load that failed is tried again. */
export function lazyContracts({
  contracts,
  contractRoot,
}: ContractsOption): () => Promise<ContractSource> {
  let loading: Promise<ContractSource> | undefined = contracts && Promise.resolve(contracts);
  return () => {
    loading ??= loadContracts(contractRoot).catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
