// Both ends of the port through which a worker selects contracts and counts replies.
import { MessageChannel, type MessagePort } from "node:worker_threads";
import type { Contract, ContractSource } from "@factgate/projection";
import type { Tally } from "../tally.js";

/** What the main thread has and a worker lacks. */
export interface MainParts {
  readonly contracts: Pick<ContractSource, "select" | "couldNotAsk">;
  count(tally: Tally): void;
}

interface Selection {
  readonly id: string;
  readonly contract: Contract | undefined;
  readonly couldNotAsk: boolean;
}

type ToMain = { readonly ids: readonly string[] } | { readonly tally: Tally };
type ToWorker = "ready" | readonly Selection[];

/** A reply may hold any number of ids. One batch is on its way at a time, so other requests get turns. */
const BATCH = 500;

/** On the main thread: serves `parts` to the task that `run` hands the port to. */
export async function withProjectionPort<Result>(
  { contracts, count }: MainParts,
  run: (port: MessagePort) => Promise<Result>,
): Promise<Result> {
  const { port1: own, port2: theirs } = new MessageChannel();
  const send = (message: ToWorker) => own.postMessage(message);

  async function select(id: string): Promise<Selection> {
    const contract = (await contracts.select(id)) ?? undefined;
    return { id, contract, couldNotAsk: contracts.couldNotAsk?.(id) === true };
  }

  own.on("message", (message: ToMain) => {
    if ("tally" in message) return count(message.tally);
    // Without an answer the task runs into its deadline, and no reply passes as unmatched.
    Promise.all(message.ids.map(select)).then(send, () => own.close());
    // The next batch need not wait for this one, which may be waiting for the syncer.
    setImmediate(send, "ready");
  });
  try {
    return await run(theirs);
  } finally {
    // For a task that never started. A worker closes its end after its last message.
    theirs.close();
  }
}

/** In a worker: runs `task` with the main thread's parts, and then closes the port. */
export async function withMainParts<Result>(
  port: MessagePort | undefined,
  task: (parts: MainParts) => Promise<Result>,
): Promise<Result> {
  if (!port) throw new Error("This task needs a port to the main thread.");
  const send = (message: ToMain) => port.postMessage(message);
  const selections = new Map<string, Promise<Contract | undefined>>();
  const waiting = new Map<string, (contract: Contract | undefined) => void>();
  const unanswered = new Set<string>();
  const ids: string[] = [];
  let sent = 0;
  let isSending = false;

  function sendBatch(): void {
    const batch = ids.slice(sent, sent + BATCH);
    sent += batch.length;
    isSending = batch.length > 0;
    if (isSending) send({ ids: batch });
  }

  function select(id: string): Promise<Contract | undefined> {
    const known = selections.get(id);
    if (known) return known;
    const selection = new Promise<Contract | undefined>((resolve) => waiting.set(id, resolve));
    selections.set(id, selection);
    ids.push(id);
    if (!isSending) sendBatch();
    return selection;
  }

  port.on("message", (message: ToWorker) => {
    if (message === "ready") return sendBatch();
    for (const { id, contract, couldNotAsk } of message) {
      if (couldNotAsk) unanswered.add(id);
      waiting.get(id)?.(contract);
    }
  });
  try {
    const contracts = { select, couldNotAsk: (id: string) => unanswered.has(id) };
    return await task({ contracts, count: (tally) => send({ tally }) });
  } finally {
    port.close();
  }
}
