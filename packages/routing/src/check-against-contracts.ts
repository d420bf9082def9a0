import type { ContractSet } from "@factgate/contract-dsl";
import type { Problem } from "@factgate/okf";
import { type Condition, type Path, parsePath, printPath } from "@factgate/path";
import { itemsAt } from "@factgate/path/internal";
import type { Contract } from "@factgate/projection";
import { type Coverage, canProduce, covers, rulesOf } from "@factgate/projection/internal";
import { namesSchema, type Rule } from "./rule.js";

/** Warns where a rule asks for a schema id or a fact that these contracts do not give in full. */
export function checkAgainstContracts(rule: Rule, set: ContractSet): Problem[] {
  if (!namesSchema(rule)) return [];
  const contracts = contractsOf(rule, set);
  if (contracts.length > 0) return rule.when.flatMap((one) => checkCondition(one, contracts));
  const message = "No contract in this folder covers the schema, so the rule never fires.";
  const key = rule.schema === undefined ? "schema_prefixes" : "schema";
  return [{ code: "no_contract", message, at: [key] }];
}

/** The contracts that could have made a projection which the rule looks at. */
function contractsOf(rule: Rule, set: ContractSet): Contract[] {
  const idsOf = ({ schema, schemaPrefixes }: Coverage) => [schema ?? [], schemaPrefixes].flat();
  return [rule, ...set.contracts]
    .flatMap(idsOf)
    .filter((id) => covers(rule, id))
    .flatMap((id) => set.select(id) ?? []);
}

function checkCondition(condition: Condition, contracts: readonly Contract[]): Problem[] {
  const at = ["when", condition.path];
  const isFact = (path: Path) => contracts.some((contract) => canProduce(contract, path));
  const unknown = testedPaths(condition).find((path) => !isFact(path));
  if (unknown) {
    const message = `The contract gives no fact at ${printPath(unknown)}. Use a fact's key, not its label or source.`;
    return [{ code: "unknown_fact", message, at }];
  }
  if (!startsAtCutList(parsePath(condition.path), contracts)) return [];
  const message =
    "This list has max_items, and no rule sees the rows past it. Pick the rows with where, or lift the limit.";
  return [{ code: "rule_on_cut_list", message, at }];
}

/** A condition's own path, and those of the conditions in its `some`, from the root of the facts. */
function testedPaths({ path, test }: Condition, outer: Path = []): Path[] {
  const own = [...outer, ...parsePath(path)];
  return [own, ...(test.some ?? []).flatMap((inner) => testedPaths(inner, itemsAt(own)))];
}

function startsAtCutList([first]: Path, contracts: readonly Contract[]): boolean {
  if (first?.kind !== "key") return false;
  const lists = contracts.flatMap(({ lists }) => lists).filter(({ key }) => key === first.key);
  return rulesOf({ include: [], lists }).some(({ rule }) => rule.maxItems !== undefined);
}
