// A thread of the service: a private listener, so that streams, aborts and failures cross as HTTP has them.
import { once } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { withContracts } from "../contracts.js";
import { listenPrivately } from "./listen.js";
import type { Settings } from "./settings.js";
import { statelessRelay } from "./stateless-relay.js";

const settings: Settings = workerData;

await withContracts(settings.contracts, async (contracts) => {
  const { url, server } = await listenPrivately(statelessRelay(settings, contracts));
  parentPort?.postMessage(url);
  await once(server, "close");
});
