import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { createMcpRelay, type McpRelay, type Relayed } from "@factgate/adapters";
import { type Child, createRecorder, linesOf, startChild } from "@factgate/mcp/internal";
import { withContracts } from "../contracts.js";
import { MAX_DOCUMENT_BYTES } from "../input.js";
import { printProblem } from "../terminal.js";

interface Flags {
  readonly contracts?: string;
  readonly prefix?: string;
  readonly unmatched: "pass" | "fallback" | "hide";
  readonly record?: string;
}

/** How long a server may go on once its client has gone. */
const LINGER_MS = 3000;
const TOO_LARGE = "A message is over the limit of 256 MiB.";
const PASS_NOTICE =
  "Tools without a contract, resources and prompts pass unfiltered. --unmatched hide stops them.";

export async function proxy(command: string[], flags: Flags): Promise<void> {
  const record =
    flags.record === undefined ? undefined : await createRecorder(flags.record, printProblem);
  const { code, signal } = await withContracts(flags.contracts, async (contracts) => {
    const child = await startChild(command);
    if (flags.unmatched === "pass") printProblem(PASS_NOTICE);
    await connect(createMcpRelay({ ...flags, contracts, record, warn: printProblem }), child);
    return child.exited;
  });
  if (signal) process.kill(process.pid, signal);
  process.exit(signal ? 128 + constants.signals[signal] : code);
}

/** Relays both ways until the server has ended. */
async function connect(relay: McpRelay, child: Child): Promise<void> {
  const abandon = async (message: string): Promise<void> => {
    for (const line of relay.abandon(message)) await writeLine(process.stdout, line);
  };
  const pump = async (from: Readable, handle: (line: string) => Promise<Relayed>) => {
    for await (const text of textLinesOf(from)) {
      // Its id is unknown, so any open request may be the one that would wait for ever.
      if (text === null) await abandon(TOO_LARGE);
      else await deliver(await handle(text), child);
    }
  };

  void pump(process.stdin, relay.fromClient)
    .catch(() => printProblem("The client's messages could not be read."))
    .then(() => {
      child.stdin.end();
      setTimeout(child.stop, LINGER_MS, "SIGTERM");
    });
  await pump(child.stdout, relay.fromServer);
  await abandon("The server ended before it answered.");
}

async function deliver({ toClient, toServer }: Relayed, child: Child): Promise<void> {
  if (toClient) await writeLine(process.stdout, toClient);
  if (toServer) await writeLine(child.stdin, toServer);
}

async function* textLinesOf(stream: Readable): AsyncGenerator<string | null> {
  for await (const lines of linesOf(stream, MAX_DOCUMENT_BYTES)) {
    yield* lines.map((line) => line?.toString().trim() ?? null).filter((text) => text !== "");
  }
}

/** Waits until the line has left, so that a slow reader slows the writer. */
function writeLine(stream: Writable, line: string): Promise<unknown> {
  return new Promise((resolve) => stream.write(`${line}\n`, resolve));
}
