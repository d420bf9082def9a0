import { ContractSet, checkContracts } from "@factgate/contract-dsl";
import { rowsMayDiffer } from "@factgate/contract-dsl/internal";
import type { Issue } from "@factgate/okf";
import { loadFiles, misnamedFiles } from "@factgate/okf/internal";
import { checkAgainstContracts } from "./check-against-contracts.js";
import { DEFAULT_ROOT, FILE_PREFIX, isAbsentDefault } from "./load-rules.js";
import { parseRule } from "./parse-rule.js";
import type { Rule } from "./rule.js";

/** The state of a folder of rules. */
export interface RulesReport {
  /** Those that have no issue. */
  readonly rules: readonly Rule[];
  /** What would stop `loadRouting`, if the folder has rules. */
  readonly issues: Issue[];
  readonly warnings: Issue[];
}

/**
 * Reports on the rules of a folder, and on how they fit the contracts beside them.
 *
 * @example
 * const { issues, warnings } = await checkRules("contracts");
 * for (const { file, line, message } of [...issues, ...warnings]) console.log(file, line, message);
 */
export async function checkRules(root = DEFAULT_ROOT): Promise<RulesReport> {
  if (isAbsentDefault(root)) return { rules: [], issues: [], warnings: [] };
  const { documents, issues } = await loadFiles(root, FILE_PREFIX, parseRule);
  const misnamed = await misnamedFiles(root, FILE_PREFIX, "routing_rule");
  if (documents.length === 0) return { rules: [], issues, warnings: misnamed };

  const beside = await checkContracts(root);
  const set = new ContractSet(beside.contracts);
  const warnings = documents.flatMap(({ rule, emptyConditions, locate }) => {
    const problems = [
      ...emptyConditions,
      ...checkAgainstContracts(rule, set),
      ...rowsMayDiffer(rule.when, ["when"]),
    ];
    return problems.map(locate);
  });
  return {
    rules: documents.map(({ rule }) => rule),
    issues: [...issues, ...beside.issues],
    warnings: [...misnamed, ...warnings],
  };
}
