import { type Command, Option } from "commander";
import {
  contractsFlag,
  examples,
  formatFlag,
  policyFlag,
  positiveInteger,
  stateFlag,
} from "../flags.js";

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("Guard one MCP server that speaks over stdio")
    .usage("[options] -- <command...>")
    .argument("<command...>", "the server's command line")
    .addOption(contractsFlag())
    .addOption(policyFlag())
    .option("--prefix <text>", "put before a tool's name to make its schema id")
    .addOption(
      new Option("--unmatched <mode>", "what becomes of tools without a contract")
        .choices(["pass_masked", "pass", "fallback", "hide"])
        .default("pass_masked"),
    )
    .option("--budget <n>", "a cap on each result, in characters (default: none)", positiveInteger)
    .addOption(formatFlag("how facts are written"))
    .addOption(
      stateFlag("where handles are kept, or none (default: a folder for each command line)"),
    )
    .option("--record <dir>", "save each result's data there, unprojected, as samples")
    .addHelpText(
      "after",
      examples("mcp --prefix memory. -- npx @modelcontextprotocol/server-memory"),
    )
    .action(async (command, flags) => (await import("./mcp.js")).mcp(command, flags));
}
