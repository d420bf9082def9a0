import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { RefusedRequest } from "@factgate/model/internal";
import type { Handler } from "./listen.js";
import { send } from "./send.js";
import type { Settings } from "./settings.js";

interface Thread {
  readonly url: Promise<string>;
  /** How many requests it has whose clients are still there. */
  open: number;
}

/** An entry of the bundle, beside the file that holds this code. */
const ENTRY = new URL("./guard-thread.js", import.meta.url);

/** Hands each request to an idle thread, else to a new one, else to the least busy. */
export function threadPool(settings: Settings, limit: number): Handler {
  const threads = new Set<Thread>();

  function start(): Thread {
    const worker = new Worker(ENTRY, { workerData: settings });
    const thread = { url: once(worker, "message").then(([url]) => String(url)), open: 0 };
    const forget = () => threads.delete(thread);
    worker.on("error", forget).on("exit", forget);
    void thread.url.then(() => worker.unref(), forget);
    threads.add(thread);
    return thread;
  }

  function choose(): Thread {
    const [calmest] = [...threads].sort((one, other) => one.open - other.open);
    return calmest && (calmest.open === 0 || threads.size >= limit) ? calmest : start();
  }

  return async ({ url, method, headers, signal, read }) => {
    const body = await read();
    signal.throwIfAborted();
    const thread = choose();
    thread.open++;
    signal.addEventListener("abort", () => thread.open--, { once: true });
    try {
      const target = new URL(`${await thread.url}${url.pathname}${url.search}`);
      return await send(target, { method, headers, signal, body });
    } catch (error) {
      if (threads.has(thread)) throw error;
      throw new RefusedRequest(503, "The thread that guarded it has failed. Try again.");
    }
  };
}
