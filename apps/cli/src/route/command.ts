import type { Command } from "commander";
import { examples, outputFlag } from "../flags.js";

export function addRouteCommands(program: Command): void {
  const example = examples('route preview --sample reply.json --rules okf --text "Check this"');
  program
    .command("route")
    .description("Try routing rules")
    .addHelpText("after", example)
    .command("preview")
    .description("Show where replies would be routed, and why")
    .requiredOption("--sample <file...>", "JSON replies, or - for stdin")
    .option("--rules <dir>", "the rules and their contracts", "okf")
    .option("--allowed-alias <alias...>", "the routes that may be taken (default: all)")
    .option("--text <text>", "what the user said")
    .addOption(outputFlag())
    .addHelpText("after", example)
    .action(async (flags) => (await import("./preview.js")).preview(flags));
}
