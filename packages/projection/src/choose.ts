import type { Contract } from "./contract.js";
import { schemaIdOf } from "./project.js";

type Maybe<Value> = Value | null | undefined | PromiseLike<Value | null | undefined>;

/** Anything that finds the contract for a schema id, at once or later. */
export interface ContractSource {
  select(schemaId: string): Maybe<Contract>;
  /** The schema id of a reply that carries none. */
  identify?(data: unknown): Maybe<string>;
}

export interface Choice {
  readonly id: string | null;
  readonly contract: Contract | undefined;
}

/**
 * The contract for each reply. A reply comes as all the values that it could be read as, and the
 * first with a schema id decides. Look-ups run concurrently, one for each id.
 */
export async function chooseAll(
  source: ContractSource | Contract,
  replies: readonly (readonly unknown[])[],
  { schema, signal }: { readonly schema?: string; readonly signal?: AbortSignal },
): Promise<Choice[]> {
  signal?.throwIfAborted();
  if (!("select" in source)) {
    return replies.map((values) => ({ id: schema ?? ownId(values), contract: source }));
  }
  const lookUps = new Map<string, Maybe<Contract>>();
  const choose = async (values: readonly unknown[]): Promise<Choice> => {
    const id = schema ?? ownId(values) ?? (await matchedId(source, values));
    if (id === null) return { id, contract: undefined };
    if (!lookUps.has(id)) lookUps.set(id, source.select(id));
    return { id, contract: (await lookUps.get(id)) ?? undefined };
  };
  return unlessAborted(Promise.all(replies.map(choose)), signal);
}

function ownId(values: readonly unknown[]): string | null {
  return values.map(schemaIdOf).find((id) => id !== null) ?? null;
}

async function matchedId(source: ContractSource, values: readonly unknown[]) {
  for (const value of values) {
    const id = await source.identify?.(value);
    if (typeof id === "string") return id;
  }
  return null;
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
