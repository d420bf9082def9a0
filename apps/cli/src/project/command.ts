import { type Command, Option } from "commander";
import { contractsFlag, examples, formatFlag, positiveInteger } from "../flags.js";

export function addProjectCommand(program: Command): void {
  program
    .command("project")
    .description("Turn replies into facts")
    .argument("[file...]", "JSON replies, or - for stdin", ["-"])
    .addOption(contractsFlag())
    .addOption(
      new Option("--contract <file>", "one contract for every reply").conflicts("contracts"),
    )
    .option("--schema <id>", "the schema id of every reply")
    .addOption(
      new Option("--unmatched <mode>", "what becomes of a reply without a contract")
        .choices(["fallback", "drop", "error"])
        .default("fallback"),
    )
    .addOption(
      new Option("--output <mode>", "what to print (default: json)").choices([
        "json",
        "prompt",
        "summary",
      ]),
    )
    .addOption(formatFlag("the prompt's encoding"))
    .option("--budget <n>", "a cap on the prompt's length, in characters", positiveInteger)
    .option("--jsonl", "read and write one document a line")
    .option("--strict", "fail if a reply has drifted from its contract")
    .addHelpText("after", examples("project reply.json --schema shop.order --output prompt"))
    .action(async (files, flags) => (await import("./project.js")).project(files, flags));
}
