import { existsSync } from "node:fs";
import { checkContracts, type Issue } from "@factgate/contract-dsl";
import { checkRules } from "@factgate/routing";
import { contractRoot } from "../contracts.js";
import { FAILED } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { formatIssues } from "../format-issues.js";
import { counted, print, printJson, printProblem } from "../terminal.js";
import { readSamples } from "./read-samples.js";

interface Flags {
  readonly sample?: string[];
  readonly strict?: boolean;
  readonly output: OutputMode;
}

export async function check(dir: string | undefined, flags: Flags): Promise<void> {
  const samples = await readSamples(flags.sample);
  const root = contractRoot(dir);
  const { contracts, ...report } = await checkContracts(root, { samples });
  const ruleFolders = new Set(dir === undefined ? [root ?? "okf-contracts", "okf"] : [dir]);
  const ruleReports = await Promise.all(
    [...ruleFolders].filter(existsSync).map((folder) => checkRules(folder)),
  );

  const reports = [report, ...ruleReports];
  const issues = distinct(reports.flatMap((one) => one.issues));
  const warnings = distinct(reports.flatMap((one) => one.warnings));
  const rules = ruleReports.flatMap((one) => one.rules);
  const isEmpty = contracts.length + rules.length + issues.length === 0;
  if (isEmpty) printProblem(`There is no contract__*.md in ${root ?? "okf-contracts or okf"}.`);
  const isDoubtful = isEmpty || warnings.length > 0;
  if (issues.length > 0 || (flags.strict && isDoubtful)) process.exitCode = FAILED;
  if (flags.output === "json") return printJson({ issues, warnings });

  const totals = [
    counted(contracts.length, "good contract"),
    ...(rules.length > 0 ? [counted(rules.length, "good rule")] : []),
    counted(issues.length, "issue"),
    counted(warnings.length, "warning"),
  ];
  const sections = [
    await formatIssues(issues, "error", process.stdout),
    await formatIssues(warnings, "warning", process.stdout),
    `${totals.join(", ")}.`,
  ];
  await print(sections.filter(Boolean).join("\n\n"));
}

/** A folder with rules has its contracts checked for their sake too. */
function distinct(issues: readonly Issue[]): Issue[] {
  return [...new Map(issues.map((issue) => [JSON.stringify(issue), issue])).values()];
}
