import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Conversation } from "@factgate/conversation";
import { NO_BUDGET } from "@factgate/conversation/internal";
import { type Exit, serveCommand } from "@factgate/mcp";
import { createEventListener } from "../event-listener.js";
import type { PromptFormat } from "../flags.js";
import { loadEncoder } from "../prompt-encoder.js";
import { openRecorder } from "../recorder.js";
import { withLiveConversation } from "../reload/live-conversation.js";
import { chooseState } from "../state/choose-state.js";
import { printProblem } from "../terminal.js";

interface Flags {
  readonly contracts?: string;
  readonly policy?: string;
  readonly prefix?: string;
  readonly unmatched: keyof typeof IN_CONVERSATION;
  readonly budget?: number;
  readonly format?: PromptFormat;
  readonly state?: string;
  readonly record?: string;
}

/** What the conversation does without a contract. Under `pass` and `hide` it gets no such result. */
const IN_CONVERSATION = {
  pass_masked: "pass_masked",
  pass: "pass_masked",
  fallback: "fallback",
  hide: "drop",
} as const;

const PASS_NOTICE =
  "Tools without a contract, resources and prompts pass unfiltered. --unmatched hide stops them.";
/** A client that has stopped reading leaves a write that never ends. */
const LAST_WRITE_MS = 500;

export async function mcp(command: string[], flags: Flags): Promise<void> {
  const { prefix, unmatched, budget } = flags;
  // Servers that run in one folder must not get each other's handles.
  const { key, store } = chooseState(flags.state, `mcp-${encodeURIComponent(command.join(" "))}`);
  const record = await openRecorder(flags.record);
  const options = {
    unmatched: IN_CONVERSATION[unmatched],
    key,
    store,
    budget: budget ?? NO_BUDGET,
    encode: await loadEncoder(flags.format),
    onEvent: createEventListener(undefined),
  };

  const exit = await withLiveConversation(flags, options, (live) => {
    if (unmatched === "pass") printProblem(PASS_NOTICE);
    return serveCommand(command, {
      ...live,
      prefix,
      unmatched,
      pages: budget !== undefined,
      record,
      warn: printProblem,
      onToolIds(ids) {
        if (live.contracts.contracts.length > 0) void warnIfNoneFits(ids, live.conversation);
      },
    });
  });
  await endLike(exit);
}

/** Most often `--prefix` is missing. */
async function warnIfNoneFits(ids: readonly string[], conversation: Conversation): Promise<void> {
  const ruled = await Promise.all(ids.map((id) => conversation.hasRuleFor(id)));
  if (ids.length === 0 || ruled.includes(true)) return;
  printProblem(`None of the listed tools has a contract. One would need "schema: ${ids[0]}".`);
}

async function endLike({ code, signal }: Exit): Promise<void> {
  const written = new Promise((resolve) => process.stdout.write("", resolve));
  await Promise.race([written, sleep(LAST_WRITE_MS)]);
  if (signal) process.kill(process.pid, signal);
  process.exit(signal ? 128 + constants.signals[signal] : code);
}
