import { type Command, InvalidArgumentError } from "commander";
import { contractsFlag, examples, policyFlag, stateFlag } from "../flags.js";

export function addGuardCommand(program: Command): void {
  program
    .command("guard")
    .description("Keep secrets and personal data out of an agent's requests to its model")
    .argument("[command...]", "the agent to start, after --")
    .addOption(policyFlag())
    .addOption(contractsFlag())
    .option("--anthropic <url>", "the provider (default: ANTHROPIC_BASE_URL, else Anthropic)")
    .option("--openai <url>", "the provider (default: OPENAI_BASE_URL, else OpenAI)")
    .option("--sent <file>", "append each request's body as the provider got it")
    .option("--log <file>", "append an event for each call, without any value")
    .addOption(stateFlag("where handles are kept, or none (default: one for each working folder)"))
    .option("--port <n>", "serve many users instead of one command, and remember nothing", port)
    .option("--host <host>", "with --port: where to listen (default: 127.0.0.1)")
    .option("--keeps-results", "with --port: your word that your history keeps tools' results")
    .addHelpText("after", examples("guard --sent sent.jsonl -- claude", "guard --port 8787"))
    .action(async (command, flags) => (await import("./guard.js")).guard(command, flags));
}

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a port from 0 to 65535.");
}
