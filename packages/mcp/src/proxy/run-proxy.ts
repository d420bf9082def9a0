import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { createMcpRelay, type McpPolicy, type McpRelay } from "@factgate/adapters";
import { linesOf } from "../process/lines.js";
import { type Child, ENDING_SIGNALS, type Exit, startChild } from "../process/start-child.js";

/** How long a server may go on once nobody can talk with it. */
const LINGER_MS = 3000;
/** How long the last replies wait for a client that does not read, after a signal. */
const FLUSH_MS = 300;
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;
const INVALID_REQUEST = -32600;
const TOO_LARGE = "A message is over the limit of 256 MiB.";
const ENDED = "The server ended before it answered.";

/**
 * Starts an MCP server, and relays between it and this process's stdio under a policy. It gives
 * the server's exit, and the caller then ends this process. A signal to this process goes to the
 * server.
 *
 * @example
 * const { code } = await runProxy(["node", "crm-server.js"], { contracts, prefix: "crm." });
 * process.exit(code ?? 1);
 */
export async function runProxy(command: readonly string[], policy: McpPolicy): Promise<Exit> {
  const child = await startChild(command);
  const relay = createMcpRelay(policy);
  void relayClient(relay, child)
    .catch(() => policy.warn?.("The client's messages could not be read."))
    .then(() => dismiss(child));

  let onSignal = (): void => {};
  const signalled = new Promise<void>((resolve) => {
    onSignal = resolve;
  });
  for (const signal of ENDING_SIGNALS) process.on(signal, onSignal);
  try {
    const outOfTime = Promise.all([signalled, child.exited]).then(() => sleep(FLUSH_MS));
    await Promise.race([relayServer(relay, child), outOfTime]);
    return await child.exited;
  } finally {
    for (const signal of ENDING_SIGNALS) process.off(signal, onSignal);
  }
}

/** Never waits for a reader, since it would then miss the client's leaving. */
async function relayClient(relay: McpRelay, child: Child): Promise<void> {
  for await (const text of textLinesOf(process.stdin)) {
    if (text === null) {
      void sendToClient(relay.abandon(TOO_LARGE));
      // Its id is unknown, so it is answered as any line is that cannot be read.
      const error = { code: INVALID_REQUEST, message: TOO_LARGE };
      void sendToClient([JSON.stringify({ jsonrpc: "2.0", id: null, error })]);
      continue;
    }
    const { toClient, toServer } = await relay.fromClient(text);
    if (toClient) void sendToClient([toClient]);
    if (toServer) sendToServer(toServer, child);
  }
}

/** Relays until the server has ended and every request has its answer. */
async function relayServer(relay: McpRelay, child: Child): Promise<void> {
  for await (const text of textLinesOf(child.stdout)) {
    if (text === null) {
      // Its id is unknown, so any open request may be the one that would wait for ever.
      await sendToClient(relay.abandon(TOO_LARGE));
      continue;
    }
    const { toClient, toServer } = await relay.fromServer(text);
    if (toServer) sendToServer(toServer, child);
    if (toClient) await sendToClient([toClient]);
  }
  dismiss(child);
  await sendToClient(relay.abandon(ENDED));
  await child.exited;
  await sendToClient(relay.abandon(ENDED));
}

function dismiss(child: Child): void {
  child.stdin.end();
  setTimeout(child.stop, LINGER_MS, "SIGTERM").unref();
}

/** A server that is this far behind has stopped reading, and its backlog must not grow for ever. */
function sendToServer(line: string, child: Child): void {
  if (child.stdin.writableLength > MAX_MESSAGE_BYTES) child.stop("SIGTERM");
  else if (child.stdin.writable) child.stdin.write(`${line}\n`);
}

/** Settles once these lines and all before them have left. */
function sendToClient(lines: readonly string[]): Promise<unknown> {
  const text = lines.map((line) => `${line}\n`).join("");
  return new Promise((resolve) => process.stdout.write(text, resolve));
}

async function* textLinesOf(stream: Readable): AsyncGenerator<string | null> {
  for await (const lines of linesOf(stream, MAX_MESSAGE_BYTES)) {
    yield* lines.map((line) => line?.toString().trim() ?? null).filter((text) => text !== "");
  }
}
