import { type Command, Option } from "commander";
import { examples, outputFlag } from "../flags.js";

const ONE_DRAFT = ["sample", "out", "schema", "force"];
const FOLDER = "the folder (default: CONTRACT_ROOT, okf-contracts, okf)";

export function addContractCommands(program: Command): void {
  const contract = program
    .command("contract")
    .description("Draft, preview, check and test contracts")
    .addHelpText("after", examples("contract check okf-contracts"));

  contract
    .command("draft")
    .description("Write a first contract from sample replies")
    .option("--sample <file...>", "replies as JSON or text, or - for stdin")
    .addOption(
      new Option("--recorded <dir>", "draft one for each tool that mcp --record saw").conflicts(
        ONE_DRAFT,
      ),
    )
    .addOption(new Option("--out-dir <dir>", "where to write those").conflicts(ONE_DRAFT))
    .option("--out <file>", "where to write it (default: stdout)")
    .option("--schema <id>", "the schema id (default: the samples' own)")
    .option("--hide", "hide personal fields rather than leave them out")
    .option("--force", "replace an existing file")
    .addHelpText("after", examples("contract draft --sample reply.json --out contract__reply.md"))
    .action(async (flags) => (await import("./draft.js")).draft(flags));

  contract
    .command("preview")
    .description("Show what a contract lets through from a sample")
    .requiredOption("--sample <file>", "a reply as JSON or text, or - for stdin")
    .requiredOption("--contract <file>", "the contract")
    .addOption(
      new Option("--output <mode>", "for people, for programs, or as the model sees it")
        .choices(["text", "json", "prompt"])
        .default("text"),
    )
    .addHelpText(
      "after",
      examples("contract preview --sample reply.json --contract contract__reply.md"),
    )
    .action(async (flags) => (await import("./preview.js")).preview(flags));

  contract
    .command("check")
    .description("Report every issue in a folder of contracts and rules")
    .argument("[dir]", FOLDER)
    .option("--sample <file...>", "warn of drift in these replies, and of paths that none has")
    .option("--strict", "fail on warnings too")
    .addOption(outputFlag())
    .addHelpText("after", examples("contract check okf-contracts --sample reply.json --strict"))
    .action(async (dir, flags) => (await import("./check.js")).check(dir, flags));

  contract
    .command("test")
    .description("Hold the facts of sample replies to those saved beside them")
    .argument("[dir]", FOLDER)
    .requiredOption("--samples <dir>", "files named <schema id>.<name>.json or .txt")
    .option("--update", "save each sample's facts as <its name>.facts")
    .addHelpText("after", examples("contract test okf-contracts --samples samples --update"))
    .action(async (dir, flags) => (await import("./test-samples.js")).testSamples(dir, flags));

  contract
    .command("lock")
    .description("Write contracts.lock: what each contract lets through")
    .argument("[dir]", FOLDER)
    .option("--check", "write nothing, and fail on any difference")
    .addOption(outputFlag())
    .addHelpText("after", examples("contract lock okf-contracts --check"))
    .action(async (dir, flags) => (await import("./lock.js")).lock(dir, flags));

  contract
    .command("types")
    .description("Write TypeScript types for the contracts' facts")
    .argument("[dir]", FOLDER)
    .option("--sample <file...>", "replies that show the types which no contract states")
    .option("--out <file>", "where to write them (default: stdout)")
    .addHelpText(
      "after",
      examples("contract types okf-contracts --sample reply.json --out facts.ts"),
    )
    .action(async (dir, flags) => (await import("./types.js")).types(dir, flags));
}
