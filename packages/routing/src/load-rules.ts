import { existsSync } from "node:fs";
import { ContractSet, loadContracts } from "@factgate/contract-dsl";
import { IssueError } from "@factgate/okf";
import { loadFiles } from "@factgate/okf/internal";
import { parseRule } from "./parse-rule.js";
import type { Rule } from "./rule.js";

export const FILE_PREFIX = "rule__";
export const DEFAULT_ROOT = "okf";

/** Rules, and the contracts beside them that make their facts. */
export interface Routing {
  readonly rules: readonly Rule[];
  readonly contracts: ContractSet;
}

/** Only the default folder may be missing. */
export function isAbsentDefault(root: string): boolean {
  return root === DEFAULT_ROOT && !existsSync(root);
}

/**
 * Loads every `rule__*.md` below `root`, or throws an {@link IssueError} with all their issues.
 *
 * @example
 * const rules = await loadRules("contracts");
 */
export async function loadRules(root = DEFAULT_ROOT): Promise<Rule[]> {
  if (isAbsentDefault(root)) return [];
  const { documents, issues } = await loadFiles(root, FILE_PREFIX, parseRule);
  if (issues.length > 0) throw new IssueError(issues);
  return documents.map(({ rule }) => rule);
}

/**
 * Loads the rules and the contracts of one folder.
 *
 * @example
 * const { rules, contracts } = await loadRouting("contracts");
 * const { matched } = await projectAll(contracts, [{ schema: "shop.order", status: "held" }]);
 * const decision = route(rules, { matched });
 */
export async function loadRouting(root = DEFAULT_ROOT): Promise<Routing> {
  if (isAbsentDefault(root)) return { rules: [], contracts: new ContractSet([]) };
  return { rules: await loadRules(root), contracts: await loadContracts(root) };
}
