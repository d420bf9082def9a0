import type { Report } from "@factgate/compact";
import type { Contract } from "./contract.js";
import { type Projection, project, schemaIdOf } from "./project.js";
import { toUnmatched, type Unmatched, type UnmatchedMode } from "./unmatched.js";

type Maybe<Value> = Value | null | undefined | PromiseLike<Value | null | undefined>;

/** Anything that finds the contract for a schema id, at once or later. */
export interface ContractSource {
  select(schemaId: string): Maybe<Contract>;
  /** The schema id of a reply that carries none. */
  identify?(data: unknown): Maybe<string>;
}

export interface ProjectAllOptions {
  /** The schema id of every item, in place of their own. */
  readonly schema?: string;
  /** Default `fallback`. */
  readonly unmatched?: UnmatchedMode;
  /** Stops the wait for a source. */
  readonly signal?: AbortSignal;
}

export interface ProjectionResult<Matched = Projection> {
  matched: Matched[];
  unmatched: Unmatched[];
}

/** The projections of a map from schema id to facts, as `factgate contract types` writes one. */
export type ProjectionOf<FactsBySchema> = {
  [Id in keyof FactsBySchema]: Projection<FactsBySchema[Id] & { _compact?: Report }, Id>;
}[keyof FactsBySchema];

/**
 * Projects each item with the contract for its schema id, keeping their order. Look-ups run
 * concurrently, one for each id. A lone contract as `source` applies to every item.
 */
export function projectAll(
  source: ContractSource | Contract,
  items: readonly unknown[],
  options?: ProjectAllOptions,
): Promise<ProjectionResult>;
/** With the generated `FactsBySchema`, a test of `schema` narrows `facts`. */
export function projectAll<FactsBySchema extends object>(
  source: ContractSource | Contract,
  items: readonly unknown[],
  options?: ProjectAllOptions,
): Promise<ProjectionResult<ProjectionOf<FactsBySchema>>>;
export async function projectAll(
  source: ContractSource | Contract,
  items: readonly unknown[],
  { schema, unmatched = "fallback", signal }: ProjectAllOptions = {},
): Promise<ProjectionResult<unknown>> {
  signal?.throwIfAborted();
  const choices = await unlessAborted(chooseAll(source, items, schema), signal);

  const result: ProjectionResult = { matched: [], unmatched: [] };
  for (const [index, { id, contract }] of choices.entries()) {
    if (contract) result.matched.push({ ...project(contract, items[index]), schema: id });
    else result.unmatched.push(toUnmatched(id, items[index], unmatched));
  }
  return result;
}

interface Choice {
  readonly id: string | null;
  readonly contract: Contract | null | undefined;
}

async function chooseAll(
  source: ContractSource | Contract,
  items: readonly unknown[],
  schema: string | undefined,
): Promise<Choice[]> {
  if (!("select" in source))
    return items.map((item) => ({ id: schema ?? schemaIdOf(item), contract: source }));
  const lookUps = new Map<string, Maybe<Contract>>();
  const choose = async (item: unknown): Promise<Choice> => {
    const id = schema ?? schemaIdOf(item) ?? (await source.identify?.(item)) ?? null;
    if (id === null) return { id, contract: undefined };
    if (!lookUps.has(id)) lookUps.set(id, source.select(id));
    return { id, contract: await lookUps.get(id) };
  };
  return Promise.all(items.map(choose));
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
