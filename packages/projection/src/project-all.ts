import type { Contract } from "./contract.js";
import { type Projection, project, schemaIdOf } from "./project.js";
import { toUnmatched, type Unmatched, type UnmatchedMode } from "./unmatched.js";

type Selected = Contract | null | undefined;

/** Anything that finds the contract for a schema id, at once or later. */
export interface ContractSource {
  select(schemaId: string): Selected | PromiseLike<Selected>;
}

export interface ProjectAllOptions {
  /** The schema id of every item, in place of their own. */
  readonly schema?: string;
  /** Default `fallback`. */
  readonly unmatched?: UnmatchedMode;
  /** Stops the wait for a source. */
  readonly signal?: AbortSignal;
}

export interface ProjectionResult {
  matched: Projection[];
  unmatched: Unmatched[];
}

/**
 * Projects each item with the contract for its schema id, keeping their order. Look-ups run
 * concurrently, one for each id. A lone contract as `source` applies to every item.
 */
export async function projectAll(
  source: ContractSource | Contract,
  items: readonly unknown[],
  { schema, unmatched = "fallback", signal }: ProjectAllOptions = {},
): Promise<ProjectionResult> {
  signal?.throwIfAborted();
  const ids = items.map((item) => schema ?? schemaIdOf(item));
  const contracts = await unlessAborted(selectAll(source, ids), signal);

  const result: ProjectionResult = { matched: [], unmatched: [] };
  for (const [index, id] of ids.entries()) {
    const contract = contracts.get(id);
    if (contract) result.matched.push({ ...project(contract, items[index]), schema: id });
    else result.unmatched.push(toUnmatched(id, items[index], unmatched));
  }
  return result;
}

async function selectAll(
  source: ContractSource | Contract,
  ids: readonly (string | null)[],
): Promise<Map<string | null, Selected>> {
  const lookUps = [...new Set(ids)].map(async (id) => {
    if (!("select" in source)) return [id, source] as const;
    return [id, id === null ? undefined : await source.select(id)] as const;
  });
  return new Map(await Promise.all(lookUps));
}

function unlessAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
