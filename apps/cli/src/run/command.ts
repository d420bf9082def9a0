import { type Command, Option } from "commander";
import { examples, outputFlag } from "../flags.js";

export function addRunCommand(program: Command): void {
  program
    .command("run")
    .description("Make any program the agent of a run on a server")
    .usage("[options] -- <command...>")
    .argument("<command...>", "the program, which leaves its files in $FACTGATE_OUT")
    .addOption(
      new Option("--server <url>", "the server")
        .env("FACTGATE_SERVER")
        .default("http://127.0.0.1:8787"),
    )
    .option("--format <name>", "the run's format", "default")
    .option("--request <file>", "the request as JSON, or - for stdin")
    .addOption(outputFlag())
    .addHelpText("after", examples("run --format film -- node make-film.js"))
    .action(async (command, flags) => (await import("./run.js")).run(command, flags));
}
