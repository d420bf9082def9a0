import { type Command, Option } from "commander";
import {
  contractsFlag,
  examples,
  formatFlag,
  outputFlag,
  policyFlag,
  positiveInteger,
  stateFlag,
} from "../flags.js";

export function addGatewayCommands(program: Command): void {
  program
    .command("gateway")
    .description("Guard all of your MCP servers behind one entry")
    .requiredOption(
      "--config <file>",
      "your servers, as your MCP client lists them, in JSON or TOML",
    )
    .addOption(contractsFlag())
    .addOption(policyFlag())
    .addOption(
      new Option("--unmatched <mode>", "what becomes of tools without a contract")
        .choices(["pass_masked", "hide"])
        .default("pass_masked"),
    )
    .option("--trust <server...>", "may be given any handle but a secret")
    .option("--budget <n>", "a cap on each result, in characters (default: 20000)", positiveInteger)
    .addOption(formatFlag("how facts are written"))
    .addOption(stateFlag("where handles are kept, or none (default: a folder for each --config)"))
    .option("--record <dir>", "save each result there, unfiltered, as samples")
    .option("--log <file>", "append an event for each call, without any value")
    .addHelpText("after", examples("gateway --config servers.json --log calls.jsonl"))
    .action(async (flags) => (await import("./gateway.js")).gateway(flags));

  program
    .command("stats")
    .description("Add up a gateway's log, to see which contract to write next")
    .argument("<file...>", "logs that gateway --log wrote, or - for stdin")
    .addOption(outputFlag())
    .addHelpText("after", examples("stats calls.jsonl"))
    .action(async (files, flags) => (await import("./stats.js")).stats(files, flags));
}
