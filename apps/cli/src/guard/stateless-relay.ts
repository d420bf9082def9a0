import { guardFetch } from "@factgate/model";
import type { ContractSource } from "@factgate/projection";
import { createEventListener } from "../event-listener.js";
import type { Handler } from "./listen.js";
import { providerFetch } from "./provider-fetch.js";
import { relay } from "./relay.js";
import type { Settings } from "./settings.js";

/** A relay that reads each request from its start, so that any thread or replica can take any. */
export function statelessRelay(settings: Settings, contracts: ContractSource): Handler {
  const { providers, policy, key, keepsResults, sent, log } = settings;
  const options = { ...policy, contracts, key, onEvent: createEventListener(log) };
  return relay(providers, guardFetch(options, { fetch: providerFetch(sent), keepsResults }));
}
