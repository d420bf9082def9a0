import { ResponseContractCache } from "@factgate/cache";
import { printProblem } from "./terminal.js";

/** The folder that a flag names, else the one that the environment does, else the default. */
export function contractRoot(flag: string | undefined): string | undefined {
  return flag ?? (process.env.CONTRACT_ROOT || undefined);
}

/** Runs work with the contracts that the `CONTRACT_…` variables describe. */
export async function withContracts<Value>(
  flag: string | undefined,
  work: (contracts: ResponseContractCache) => Promise<Value>,
): Promise<Value> {
  const cache = ResponseContractCache.fromEnv({
    ...process.env,
    CONTRACT_ROOT: contractRoot(flag),
  });
  try {
    await cache.start();
    return await work(cache);
  } finally {
    await cache.close();
    const { last_error: error, source } = cache.status();
    if (error) printProblem(`Used ${source} contracts. ${error.message}`);
  }
}
