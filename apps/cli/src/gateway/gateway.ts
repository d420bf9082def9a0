import { readServers, serveGateway, unusedContractWarnings } from "@factgate/mcp";
import { createEventListener } from "../event-listener.js";
import { failureIn, hasCode } from "../failure.js";
import type { PromptFormat } from "../flags.js";
import { loginStore } from "../login/login-store.js";
import { loadEncoder } from "../prompt-encoder.js";
import { openRecorder } from "../recorder.js";
import { withLiveConversation } from "../reload/live-conversation.js";
import { chooseState } from "../state/choose-state.js";
import { NONE } from "../state/places.js";
import { printProblem } from "../terminal.js";

interface Flags {
  readonly config: string;
  readonly contracts?: string;
  readonly policy?: string;
  readonly unmatched: "pass_masked" | "hide";
  readonly trust?: string[];
  readonly budget?: number;
  readonly format?: PromptFormat;
  readonly state?: string;
  readonly record?: string;
  readonly log?: string;
}

const LAST_WRITE_MS = 500;

export async function gateway(flags: Flags): Promise<void> {
  const { config, unmatched, trust = [], budget } = flags;
  const servers = await readServers(config, printProblem).catch((error) => {
    const namesFile = hasCode(error) && error.code === "invalid_settings";
    throw namesFile ? error : failureIn(config, error);
  });
  const strangers = trust.filter((name) => !servers.some((server) => server.name === name));
  for (const name of strangers)
    printProblem(`--trust names ${name}, which is not among the servers.`);

  const { key, store } = chooseState(flags.state, config);
  const onEvent = createEventListener(flags.log);
  const record = await openRecorder(flags.record);
  const encode = await loadEncoder(flags.format);
  const options = {
    unmatched: unmatched === "hide" ? "drop" : unmatched,
    trusted: trust.map((name) => `${name}.`),
    key,
    store,
    budget,
    encode,
    onEvent,
  } as const;
  await withLiveConversation(flags, options, (live) =>
    serveGateway({
      ...live,
      servers,
      unmatched,
      record,
      logins: flags.state === NONE ? undefined : loginStore(flags),
      warn: printProblem,
      onToolIds: (ids, unlisted) =>
        unusedContractWarnings(live.contracts.contracts, ids, unlisted).forEach(printProblem),
    }),
  );
  // A client that has stopped reading leaves a write that never ends.
  setTimeout(() => process.exit(), LAST_WRITE_MS).unref();
}
