import { constants } from "node:os";
import { runProxy } from "@factgate/mcp/internal";
import { withContracts } from "../contracts.js";
import type { PromptFormat } from "../flags.js";
import { loadEncoder } from "../prompt-encoder.js";
import { openRecorder } from "../recorder.js";
import { printProblem } from "../terminal.js";

interface Flags {
  readonly contracts?: string;
  readonly prefix?: string;
  readonly unmatched: "pass" | "fallback" | "hide";
  readonly budget?: number;
  readonly format?: PromptFormat;
  readonly record?: string;
}

const PASS_NOTICE =
  "Tools without a contract, resources and prompts pass unfiltered. --unmatched hide stops them.";

export async function proxy(command: string[], flags: Flags): Promise<void> {
  const { prefix, unmatched, budget, format } = flags;
  const record = await openRecorder(flags.record);
  const encode = await loadEncoder(format);
  const policy = { prefix, unmatched, budget, encode, record, warn: printProblem };

  const { code, signal } = await withContracts(flags.contracts, (contracts) => {
    if (unmatched === "pass") printProblem(PASS_NOTICE);
    return runProxy(command, { ...policy, contracts });
  });
  if (signal) process.kill(process.pid, signal);
  process.exit(signal ? 128 + constants.signals[signal] : code);
}
