import type { Command } from "commander";
import { examples, positiveInteger, stateFlag } from "../flags.js";

export function addLoginCommands(program: Command): void {
  const forServer = (name: string) =>
    program
      .command(name)
      .argument("<server>", "its name in the settings")
      .requiredOption("--config <file>", "the settings that the gateway is given")
      .addOption(stateFlag("the gateway's state (default: a folder for each --config)"))
      .addHelpText("after", examples(`${name} crm --config servers.json`));

  forServer("login")
    .description("Sign in to a remote MCP server, for the gateway")
    .option(
      "--client-id <id>",
      "a client that you registered; its secret is in FACTGATE_CLIENT_SECRET",
    )
    .option(
      "--port <n>",
      "of http://127.0.0.1:PORT/callback (default: a free one)",
      positiveInteger,
    )
    .action(async (server, flags) => (await import("./login.js")).login(server, flags));

  forServer("logout")
    .description("Delete the tokens of a remote MCP server")
    .action(async (server, flags) => (await import("./logout.js")).logout(server, flags));
}
