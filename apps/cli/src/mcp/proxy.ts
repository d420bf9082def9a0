import { constants } from "node:os";
import { createRecorder, runProxy } from "@factgate/mcp/internal";
import { withContracts } from "../contracts.js";
import { withFile } from "../failure.js";
import { printProblem } from "../terminal.js";

interface Flags {
  readonly contracts?: string;
  readonly prefix?: string;
  readonly unmatched: "pass" | "fallback" | "hide";
  readonly budget?: number;
  readonly format?: "json" | "toon";
  readonly record?: string;
}

const PASS_NOTICE =
  "Tools without a contract, resources and prompts pass unfiltered. --unmatched hide stops them.";

export async function proxy(command: string[], flags: Flags): Promise<void> {
  const { prefix, unmatched, budget, format, record: folder } = flags;
  const record =
    folder === undefined
      ? undefined
      : await withFile(folder, () => createRecorder(folder, printProblem));
  const encode = format === "toon" ? (await import("@toon-format/toon")).encode : undefined;
  const policy = { prefix, unmatched, budget, encode, record, warn: printProblem };

  const { code, signal } = await withContracts(flags.contracts, (contracts) => {
    if (unmatched === "pass") printProblem(PASS_NOTICE);
    return runProxy(command, { ...policy, contracts });
  });
  if (signal) process.kill(process.pid, signal);
  process.exit(signal ? 128 + constants.signals[signal] : code);
}
