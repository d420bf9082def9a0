import type { Command } from "commander";
import { examples, outputFlag } from "../flags.js";

export function addOutputCommands(program: Command): void {
  const example = examples("output settle run.json");
  program
    .command("output")
    .description("Turn a finished run into a receipt")
    .addHelpText("after", example)
    .command("settle")
    .description("Hold a run's output to its schema, its files and its evidence")
    .argument("<file>", "JSON: { request, format?, artifacts, text?, submitted?, evidence? }")
    .addOption(outputFlag())
    .addHelpText("after", example)
    .action(async (file, flags) => (await import("./settle.js")).settle(file, flags));
}
