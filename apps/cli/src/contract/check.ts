import { checkContracts } from "@factgate/contract-dsl";
import { FAILED } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { formatIssues } from "../format-issues.js";
import { readJsonFiles } from "../input.js";
import { counted, print, printJson, printProblem } from "../terminal.js";

interface Flags {
  readonly sample?: string[];
  readonly strict?: boolean;
  readonly output: OutputMode;
}

export async function check(dir: string | undefined, flags: Flags): Promise<void> {
  const samples = await readJsonFiles(flags.sample ?? []);
  const root = dir ?? (process.env.CONTRACT_ROOT || undefined);
  const { contracts, issues, warnings } = await checkContracts(root, { samples });
  const isEmpty = contracts.length + issues.length === 0;
  if (isEmpty) printProblem(`There is no contract__*.md in ${root ?? "okf-contracts or okf"}.`);
  const isDoubtful = isEmpty || warnings.length > 0;
  if (issues.length > 0 || (flags.strict && isDoubtful)) process.exitCode = FAILED;
  if (flags.output === "json") return printJson({ issues, warnings });

  const totals = [
    counted(contracts.length, "good contract"),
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
