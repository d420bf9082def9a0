import type { Command } from "commander";
import { examples, stateFlag } from "../flags.js";

export function addStateCommands(program: Command): void {
  program
    .command("reveal")
    .description("Copy stdin to stdout with the values of handles put back, but for secrets")
    .addOption(stateFlag("the state to look in (default: all default states)"))
    .addHelpText("after", examples("reveal < answer.txt"))
    .action(async (flags) => (await import("./reveal.js")).reveal(flags));

  program
    .command("forget")
    .description("Delete the hidden values and logins that the commands have kept")
    .addOption(stateFlag("the state to delete (default: all default states)"))
    .addHelpText("after", examples("forget"))
    .action(async (flags) => (await import("./forget.js")).forget(flags));
}
