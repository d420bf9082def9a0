import { type Command, Option } from "commander";
import { contractsFlag, examples, formatFlag, positiveInteger } from "../flags.js";

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("Put contracts in front of an MCP server that speaks over stdio")
    .usage("[options] -- <command...>")
    .argument("<command...>", "the server's command line")
    .addOption(contractsFlag())
    .option("--prefix <text>", "put before a tool's name to make its schema id")
    .addOption(
      new Option("--unmatched <mode>", "what becomes of tools without a contract")
        .choices(["pass", "fallback", "hide"])
        .default("pass"),
    )
    .option("--budget <n>", "a cap on a filtered result's length, in characters", positiveInteger)
    .addOption(formatFlag("a filtered result's encoding"))
    .option("--record <dir>", "save each result's data there, unprojected, as samples")
    .addHelpText(
      "after",
      examples("mcp --prefix memory. -- npx @modelcontextprotocol/server-memory"),
    )
    .action(async (command, flags) => (await import("./proxy.js")).proxy(command, flags));
}
