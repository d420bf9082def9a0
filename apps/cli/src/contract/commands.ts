import type { Command } from "commander";
import { examples, outputFlag } from "../flags.js";

export function addContractCommands(program: Command): void {
  const contract = program
    .command("contract")
    .description("Draft, preview and check contracts")
    .addHelpText("after", examples("contract check okf-contracts"));

  contract
    .command("draft")
    .description("Write a first contract from sample replies")
    .requiredOption("--sample <file...>", "JSON replies, or - for stdin")
    .option("--out <file>", "where to write it (default: stdout)")
    .option("--schema <id>", "the schema id (default: the samples' own)")
    .option("--force", "replace an existing file")
    .addHelpText("after", examples("contract draft --sample reply.json --out contract__reply.md"))
    .action(async (flags) => (await import("./draft.js")).draft(flags));

  contract
    .command("preview")
    .description("Show what a contract lets through from a sample")
    .requiredOption("--sample <file>", "a JSON reply, or - for stdin")
    .requiredOption("--contract <file>", "the contract")
    .addOption(outputFlag())
    .addHelpText(
      "after",
      examples("contract preview --sample reply.json --contract contract__reply.md"),
    )
    .action(async (flags) => (await import("./preview.js")).preview(flags));

  contract
    .command("check")
    .description("Report every issue in a folder of contracts and rules")
    .argument("[dir]", "the folder (default: CONTRACT_ROOT, okf-contracts, okf)")
    .option("--sample <file...>", "warn of paths that none of these replies has")
    .option("--strict", "fail on warnings too")
    .addOption(outputFlag())
    .addHelpText("after", examples("contract check okf-contracts --sample reply.json --strict"))
    .action(async (dir, flags) => (await import("./check.js")).check(dir, flags));
}
