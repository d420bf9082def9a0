import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addContractCommands } from "./contract/commands.js";
import { examples } from "./flags.js";
import { addGatewayCommands } from "./gateway/commands.js";
import { addGuardCommand } from "./guard/command.js";
import { addLoginCommands } from "./login/commands.js";
import { addMcpCommand } from "./mcp/command.js";
import { addOutputCommands } from "./output/command.js";
import { addProjectCommand } from "./project/command.js";
import { addRouteCommands } from "./route/command.js";
import { addRunCommand } from "./run/command.js";
import { addScanCommand } from "./scan/command.js";
import { addSchemaCommands } from "./schema/commands.js";
import { addStateCommands } from "./state/commands.js";

/** Every command's flags. The code behind a command is imported only when it runs. */
export function createProgram(): Command {
  const program = new Command("factgate")
    .description("The checked boundary around an AI agent.")
    .version(manifest.version)
    .showHelpAfterError("Add --help for the flags and an example.")
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        "contract draft --sample reply.json --out contract__reply.md",
        "contract preview --sample reply.json --contract contract__reply.md",
      ),
    );
  addProjectCommand(program);
  addContractCommands(program);
  addRouteCommands(program);
  addGuardCommand(program);
  addGatewayCommands(program);
  addLoginCommands(program);
  addStateCommands(program);
  addScanCommand(program);
  addMcpCommand(program);
  addSchemaCommands(program);
  addOutputCommands(program);
  addRunCommand(program);
  return program;
}
