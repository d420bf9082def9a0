import { createConversation } from "@factgate/conversation";
import { guardFetch } from "@factgate/model";
import { withContracts } from "../contracts.js";
import { createEventListener } from "../event-listener.js";
import { chooseState } from "../state/choose-state.js";
import { printProblem } from "../terminal.js";
import { isCodex, withCodexGuarded } from "./codex.js";
import { environmentFor, refuseOtherClouds } from "./environment.js";
import { listenPrivately } from "./listen.js";
import { providerFetch } from "./provider-fetch.js";
import { relay } from "./relay.js";
import { endAs, runInForeground } from "./run-in-foreground.js";
import type { Settings } from "./settings.js";
import { Tally } from "./tally.js";

/** Runs a command with one conversation between it and its providers, and ends as it did. */
export async function guardCommand(
  command: readonly string[],
  settings: Settings,
  stateFlag: string | undefined,
): Promise<void> {
  if (!isCodex(command)) refuseOtherClouds(process.env);
  const tally = new Tally();
  const fetch = providerFetch(settings.sent, () => tally.countRequest());
  const onEvent = createEventListener(settings.log);
  const { key, store: kept, notes } = chooseState(stateFlag, process.cwd());
  const store = tally.watching(kept);

  const ending = await withContracts(settings.contracts, async (contracts) => {
    const conversation = createConversation({ ...settings.policy, contracts, key, store, onEvent });
    const guarded = guardFetch(conversation, { fetch, notes });
    const { url, server } = await listenPrivately(relay(settings.providers, guarded));
    const run = (line: readonly string[]) =>
      runInForeground(line, environmentFor(url, process.env));
    try {
      if (isCodex(command)) return await withCodexGuarded(command, `${url}/openai`, run);
      return await run(command);
    } finally {
      server.close();
      server.closeAllConnections();
    }
  });
  if (ending.hasStarted) printProblem(tally.summary());
  endAs(ending);
}
