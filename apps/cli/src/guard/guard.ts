import { Failure } from "../failure.js";
import { readPolicy } from "../policy.js";
import { guardCommand } from "./guard-command.js";
import { providersOf } from "./providers.js";
import { serve } from "./service.js";
import type { Settings } from "./settings.js";

interface Flags {
  readonly policy?: string;
  readonly contracts?: string;
  readonly anthropic?: string;
  readonly openai?: string;
  readonly sent?: string;
  readonly log?: string;
  readonly state?: string;
  readonly port?: number;
  readonly host?: string;
  readonly keepsResults?: boolean;
}

export async function guard(command: string[], flags: Flags): Promise<void> {
  const mistake = mistakeIn(command, flags);
  if (mistake) throw new Failure("invalid_flags", mistake);
  const { contracts, sent, log, keepsResults, port, host } = flags;
  const providers = providersOf(flags, process.env);
  const policy = await readPolicy(flags.policy);
  const settings: Settings = { providers, policy, contracts, sent, log, keepsResults };
  if (port === undefined) return guardCommand(command, settings, flags.state);
  return serve(settings, { port, host });
}

function mistakeIn(command: string[], { port, host, keepsResults, state }: Flags) {
  if (port === undefined) {
    if (!command[0]) return "Name a command after --, or give --port.";
    if (host !== undefined || keepsResults) return "--host and --keeps-results need --port.";
    return undefined;
  }
  if (command.length > 0) return "Give a command or --port, not both.";
  if (state !== undefined && state !== "none") return "--port keeps no state. Leave out --state.";
  return host === "" ? "--host is empty. Name an address." : undefined;
}
