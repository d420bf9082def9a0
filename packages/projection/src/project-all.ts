import type { Report } from "@factgate/compact";
import type { Caveat } from "./caveat.js";
import { type ChooseOptions, type ContractSource, chooseAll } from "./choose.js";
import type { Contract } from "./contract.js";
import { type Projection, project } from "./project.js";
import { toUnmatched, type Unmatched, type UnmatchedMode } from "./unmatched.js";

export interface ProjectAllOptions extends ChooseOptions {
  /** Default `fallback`. */
  readonly unmatched?: UnmatchedMode;
}

export interface ProjectionResult<Matched = Projection> {
  matched: Matched[];
  unmatched: Unmatched[];
  /** Present only if a task failed without any data that could carry the caveat. */
  caveats?: Caveat[];
}

/** The projections of a map from schema id to facts, as `factgate contract types` writes one. */
export type ProjectionOf<FactsBySchema> = {
  [Id in keyof FactsBySchema]: Projection<FactsBySchema[Id] & { _compact?: Report }, Id>;
}[keyof FactsBySchema];

/**
 * Projects each item with the contract for its schema id, keeping their order. Look-ups run
 * concurrently, one for each id. A lone contract as `source` applies to every item.
 *
 * @example
 * const contracts = new ContractSet([defineContract({ schema: "shop.order", include: ["id"] })]);
 * const { matched } = await projectAll(contracts, [{ schema: "shop.order", id: 7 }]);
 * matched[0]?.facts; // { id: 7 }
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
  { unmatched = "fallback", ...options }: ProjectAllOptions = {},
): Promise<ProjectionResult<unknown>> {
  const replies = items.map((item) => ({ values: [item] }));
  const choices = await chooseAll(source, replies, options);

  const result: ProjectionResult = { matched: [], unmatched: [] };
  for (const [index, choice] of choices.entries()) {
    const { id, contract } = choice;
    if (contract) result.matched.push({ ...project(contract, items[index]), schema: id });
    else result.unmatched.push(toUnmatched(choice, items[index], unmatched));
  }
  return result;
}
