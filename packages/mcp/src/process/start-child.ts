import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { PassThrough, type Readable, type Writable } from "node:stream";
import { type SpawnOptions, spawnGroup } from "./spawn-group.js";

/** How a program ended. One of the two is set. */
export interface Exit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

/** A program that is ended with this one, along with those it starts. Only SIGKILL prevents that. */
export interface Child {
  readonly stdin: Writable;
  /** Ends soon after the program does, even if something that it started holds the pipe. */
  readonly stdout: Readable;
  /** Like `stdout`, if a pipe was asked for. */
  readonly stderr: Readable | null;
  readonly exited: Promise<Exit>;
  /** Asks it to end, and ends it if it does not. */
  stop(signal: NodeJS.Signals): void;
}

/** The signals that ask a process to end, and that it can catch. */
export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** The official MCP client gives this process two seconds between SIGTERM and SIGKILL. */
const GRACE_MS = 1500;
const DRAIN_MS = 200;

const running = new Set<Pick<Child, "stop">>();

/**
 * Starts a program in a process group of its own, or rejects with the code `spawn_failed`. `env`
 * is its whole environment.
 *
 * While any child runs, {@link ENDING_SIGNALS} stop every child but do not end this process. The
 * caller does that, once `exited` settles or from a listener of its own. Whatever still runs when
 * this process exits is killed.
 */
export async function startChild(
  command: readonly string[],
  options: SpawnOptions = {},
): Promise<Child> {
  const { leader, stdin, stdout, signalAll } = await spawnGroup(command, options);
  // A child may end without reading its input. Its exit says all there is to say.
  stdin.on("error", () => {});

  const stop = (signal: NodeJS.Signals): void => {
    // Once it has ended, its id may be another program's.
    if (!running.has(entry)) return;
    signalAll(signal);
    setTimeout(stop, GRACE_MS, "SIGKILL").unref();
  };
  const entry = { stop };
  if (running.size === 0) setListeners("on");
  running.add(entry);

  const exited = once(leader, "exit").then(([code, signal]): Exit => {
    signalAll("SIGKILL");
    running.delete(entry);
    if (running.size === 0) setListeners("off");
    return { code, signal };
  });
  const stderr = leader.stderr && outputUntilExit(leader, leader.stderr);
  return { stdin, stdout: outputUntilExit(leader, stdout), stderr, exited, stop };
}

function setListeners(action: "on" | "off"): void {
  const events: NodeJS.EventEmitter = process;
  events[action]("exit", killAll);
  for (const signal of ENDING_SIGNALS) events[action](signal, stopAll);
}

function stopAll(signal: NodeJS.Signals): void {
  for (const child of running) child.stop(signal);
}

function killAll(): void {
  stopAll("SIGKILL");
}

/** A process that has left the group can keep the pipe open for ever. */
function outputUntilExit(leader: ChildProcess, pipe: Readable): Readable {
  const output = new PassThrough();
  pipe.pipe(output, { end: false });
  pipe.on("error", () => pipe.destroy()).on("close", () => output.end());
  leader.once("exit", () => {
    // What is left in the pipe is taken at once, so that a slow reader loses none of it.
    pipe.unpipe(output);
    pipe.on("data", (chunk) => output.write(chunk)).resume();
    // The immediate allows one more read, in case this process was busy all the while.
    setTimeout(() => setImmediate(() => pipe.destroy()), DRAIN_MS).unref();
  });
  return output;
}
