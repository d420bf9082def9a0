import { ContractSet, checkContracts } from "@factgate/contract-dsl";
import { rowsMayDiffer } from "@factgate/contract-dsl/internal";
import { type Issue, loadDocuments, type Problem } from "@factgate/okf";
import { misnamedFiles } from "@factgate/okf/internal";
import { type Condition, parsePath, printPath } from "@factgate/path";
import type { Contract } from "@factgate/projection";
import { canProduce, covers, rulesOf } from "@factgate/projection/internal";
import { DEFAULT_ROOT, FILE_PREFIX, isAbsentDefault } from "./load-rules.js";
import { namesSchema, type Rule } from "./rule.js";
import { buildRule, ruleKind } from "./rule-schema.js";

/** The state of a folder of rules. */
export interface RulesReport {
  /** Those that have no issue. */
  readonly rules: readonly Rule[];
  /** What would stop `loadRouting`, if the folder has rules. */
  readonly issues: Issue[];
  readonly warnings: Issue[];
}

/** Reports on the rules of a folder, and on how they fit the contracts beside them. */
export async function checkRules(root = DEFAULT_ROOT): Promise<RulesReport> {
  if (isAbsentDefault(root)) return { rules: [], issues: [], warnings: [] };
  const { documents, issues } = await loadDocuments(root, FILE_PREFIX, ruleKind);
  const warnings = await misnamedFiles(root, FILE_PREFIX, "routing_rule");
  if (documents.length === 0) return { rules: [], issues, warnings };

  const beside = await checkContracts(root);
  const set = new ContractSet(beside.contracts);
  const rules = documents.map(({ value, name, locate }) => {
    const rule = buildRule(value, name);
    warnings.push(
      ...[...checkRuleAgainstContracts(rule, set), ...rowsMayDiffer(rule.when, ["when"])].map(
        locate,
      ),
    );
    return rule;
  });
  return { rules, issues: [...issues, ...beside.issues], warnings };
}

function checkRuleAgainstContracts(rule: Rule, set: ContractSet): Problem[] {
  if (!namesSchema(rule)) return [];
  const contracts = contractsOf(rule, set);
  if (contracts.length > 0)
    return rule.when.flatMap((one) => checkConditionAgainstContracts(one, contracts));
  const message = "No contract in this folder covers the schema, so the rule never fires.";
  const key = rule.schema === undefined ? "schema_prefixes" : "schema";
  return [{ code: "no_contract", message, at: [key] }];
}

/** The contracts that could have made a projection which the rule looks at. */
function contractsOf(rule: Rule, set: ContractSet): Contract[] {
  const idsOf = ({ schema, schemaPrefixes }: Rule | Contract) =>
    [schema ?? [], schemaPrefixes].flat();
  return [rule, ...set.contracts]
    .flatMap(idsOf)
    .filter((id) => covers(rule, id))
    .flatMap((id) => set.select(id) ?? []);
}

function checkConditionAgainstContracts(
  { path, test }: Condition,
  contracts: readonly Contract[],
): Problem[] {
  const steps = parsePath(path);
  const at = ["when", path];
  const items = steps.at(-1)?.kind === "each" ? steps : [...steps, { kind: "each" } as const];
  const tested = [steps, ...(test.some ?? []).map((inner) => [...items, ...parsePath(inner.path)])];
  const unknown = tested.find((one) => !contracts.some((contract) => canProduce(contract, one)));
  if (unknown) {
    const message = `The contract gives no fact at ${printPath(unknown)}. Use a fact's key, not its label or source.`;
    return [{ code: "unknown_fact", message, at }];
  }
  const [first] = steps;
  const isCut = contracts
    .flatMap(({ lists }) => lists)
    .filter(({ key }) => first?.kind === "key" && key === first.key)
    .some((list) =>
      rulesOf({ include: [], lists: [list] }).some(({ rule }) => rule.maxItems !== undefined),
    );
  const message =
    "This list has max_items, and no rule sees the rows past it. Pick the rows with where, or lift the limit.";
  return isCut ? [{ code: "rule_on_cut_list", message, at }] : [];
}
