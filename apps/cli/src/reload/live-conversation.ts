import { setTimeout as sleep } from "node:timers/promises";
import { type ConversationOptions, createConversation } from "@factgate/conversation";
import { type GatewayOptions, userEvidenceWarnings } from "@factgate/mcp";
import { contractRoot, withContracts } from "../contracts.js";
import { refusePolicy } from "../policy.js";
import { printProblem } from "../terminal.js";
import { LiveContracts } from "./live-contracts.js";
import { LivePolicy } from "./live-policy.js";

interface Files {
  readonly contracts?: string | undefined;
  readonly policy?: string | undefined;
}

interface Live extends Pick<GatewayOptions, "conversation" | "changes"> {
  readonly contracts: LiveContracts;
}

const CHECK_MS = 400;

/** Runs a gateway with a conversation whose contracts and policy follow their files. */
export function withLiveConversation<Value>(
  files: Files,
  options: ConversationOptions,
  work: (live: Live) => Promise<Value>,
): Promise<Value> {
  return withContracts(files.contracts, async (cache) => {
    const policy = files.policy === undefined ? undefined : new LivePolicy(files.policy);
    const firstPolicy = await policy?.start().catch(refusePolicy);
    const contracts = new LiveContracts(contractRoot(files.contracts), cache);
    await contracts.start();
    userEvidenceWarnings(contracts.contracts).forEach(printProblem);
    const conversation = createConversation({ ...options, ...firstPolicy, contracts });
    const listeners: (() => void)[] = [];

    function announce(what: string): void {
      printProblem(`Read the ${what} again.`);
      for (const listener of listeners) listener();
    }
    async function checkContracts(): Promise<void> {
      if (!(await contracts.check())) return;
      userEvidenceWarnings(contracts.contracts).forEach(printProblem);
      announce("contracts");
    }
    async function checkPolicy(): Promise<void> {
      const changed = await policy?.check();
      if (!changed) return;
      conversation.setPolicy(changed);
      announce("policy");
    }

    const ended = new AbortController();
    void keepChecking("contracts", checkContracts, ended.signal);
    void keepChecking("policy", checkPolicy, ended.signal);
    const changes = {
      hadContract: (id: string) => contracts.hadContract(id),
      listen: (listener: () => void) => void listeners.push(listener),
    };
    return work({ conversation, contracts, changes }).finally(() => ended.abort());
  });
}

async function keepChecking(what: string, check: () => Promise<void>, signal: AbortSignal) {
  while (!signal.aborted) {
    await check().catch((error: unknown) => {
      if (error instanceof Error) error.message.split("\n").forEach(printProblem);
      printProblem(`Kept the last good ${what}.`);
    });
    await sleep(CHECK_MS, undefined, { ref: false });
  }
}
