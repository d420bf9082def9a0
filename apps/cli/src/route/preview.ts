import { projectReplies } from "@factgate/projection";
import { type Decision, loadRouting, route } from "@factgate/routing";
import { DriftReporter } from "../drift-reporter.js";
import type { OutputMode } from "../flags.js";
import { readReplies } from "../input.js";
import { coloursFor, counted, plain, print, printJson, printProblem } from "../terminal.js";

interface Flags {
  readonly sample: string[];
  readonly rules: string;
  readonly allowedAlias?: string[];
  readonly text?: string;
  readonly output: OutputMode;
}

export async function preview(flags: Flags): Promise<void> {
  const { rules, contracts } = await loadRouting(flags.rules);
  if (rules.length === 0) printProblem(`There is no rule__*.md in ${flags.rules}. Check --rules.`);
  const { matched, unmatched } = await projectReplies(contracts, await readReplies(flags.sample));
  new DriftReporter().report(matched);
  const decision = route(rules, { matched, text: flags.text, allowedAliases: flags.allowedAlias });
  if (flags.output === "json") return printJson({ ...decision, matched, unmatched });

  const totals = `${counted(rules.length, "rule")}; ${matched.length} matched, ${unmatched.length} unmatched`;
  await print([...formatDecision(decision), totals].join("\n"));
}

function formatDecision({ route: alias, rule, trace }: Decision): string[] {
  const { bold, dim, green } = coloursFor(process.stdout);
  return [
    bold(alias === null ? "No route" : plain(`Route: ${alias}, by ${rule}`)),
    ...trace.map(({ name, reason, message }) => {
      const tint = reason === "matched" ? green : dim;
      return `  ${plain(name)} ${tint(reason)}: ${plain(message)}`;
    }),
  ];
}
