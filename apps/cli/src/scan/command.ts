import type { Command } from "commander";
import { examples, outputFlag, policyFlag } from "../flags.js";

export function addScanCommand(program: Command): void {
  program
    .command("scan")
    .description("Print what a model would see of your files")
    .argument("[file...]", "text files, or - for stdin", ["-"])
    .addOption(policyFlag())
    .addOption(outputFlag())
    .addHelpText("after", examples("scan .env customers.csv", "scan --policy policy.yaml app.log"))
    .action(async (files, flags) => (await import("./scan.js")).scan(files, flags));
}
