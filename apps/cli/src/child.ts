import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import spawn from "cross-spawn";
import { Failure, hasCode } from "./failure.js";

export interface Exit {
  readonly code: number | null;
  readonly signal: NodeJS.Signals | null;
}

/** A program that is ended with this one, along with those it starts. Only SIGKILL prevents that. */
export interface Child {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly exited: Promise<Exit>;
  /** Asks it to end, and ends it if it does not. */
  stop(signal: NodeJS.Signals): void;
}

const PASSED_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** The official MCP client gives this process two seconds between SIGTERM and SIGKILL. */
const GRACE_MS = 1500;
const HAS_GROUPS = process.platform !== "win32";

export async function startChild(command: readonly string[], env = process.env): Promise<Child> {
  const [program = "", ...args] = command;
  const child = spawn(program, args, {
    env,
    stdio: ["pipe", "pipe", "inherit"],
    detached: HAS_GROUPS,
  });
  await once(child, "spawn").catch((error) => {
    const cause = hasCode(error) && error.code === "ENOENT" ? "no such command" : error.code;
    throw new Failure("spawn_failed", `${program} could not be started: ${cause}.`);
  });
  const { stdin, stdout } = child;
  if (!stdin || !stdout) throw new Error("The child has no pipes.");
  // A child may end without reading its input. Its exit says all there is to say.
  stdin.on("error", () => {});

  const kill = (): void => signalAll(child, "SIGKILL");
  const stop = (signal: NodeJS.Signals): void => {
    signalAll(child, signal);
    setTimeout(kill, GRACE_MS).unref();
  };
  process.on("exit", kill);
  for (const signal of PASSED_SIGNALS) process.on(signal, stop);

  const exited = once(child, "exit").then(([code, signal]): Exit => {
    kill();
    process.off("exit", kill);
    for (const passed of PASSED_SIGNALS) process.off(passed, stop);
    return { code, signal };
  });
  return { stdin, stdout, exited, stop };
}

/** `npx` and shells start the real program as a child of their own, so the whole group is meant. */
function signalAll(child: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, signal);
    else child.kill(signal);
  } catch {
    // All of them have ended already.
  }
}
