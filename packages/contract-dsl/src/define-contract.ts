import { IssueError, problemIssue } from "@factgate/okf/internal-portable";
import { getOwn, isObject } from "@factgate/path/internal";
import type { Contract } from "@factgate/projection";
import { contractFromKeys } from "./contract-from-keys.js";
import type { ContractKeys, OnlyKnown } from "./contract-keys.js";
import type { FactsOfKeys } from "./facts-of-keys.js";

/** The type of a contract's facts. */
export type FactsOf<Defined extends Contract> = NonNullable<Defined["~facts"]>;

/**
 * The contract that a file with these keys would give, or an `IssueError` with the same issues.
 * Its `name` is by default its `schema`, or else `contract`.
 *
 * @example
 * const order = defineContract({ include: ["id", { source: "total", type: "number" }] });
 * type Order = FactsOf<typeof order>; // { id?: JsonValue; total?: number | null }
 */
export function defineContract<const Keys extends ContractKeys>(
  keys: Keys & NoInfer<OnlyKnown<Keys, ContractKeys>>,
  name?: string,
): Contract<FactsOfKeys<Keys>>;
export function defineContract(keys: unknown, name = defaultName(keys)): Contract {
  const typed = isObject(keys) ? { ...keys, type: keys.type ?? "contract" } : keys;
  const checked = contractFromKeys(typed, name);
  if (checked.ok) return checked.contract;
  throw new IssueError(checked.problems.map((problem) => problemIssue(name, problem)));
}

function defaultName(keys: unknown): string {
  const schema = getOwn(keys, "schema");
  return typeof schema === "string" && schema !== "" ? schema : "contract";
}
