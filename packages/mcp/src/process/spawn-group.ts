import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { basename, resolve } from "node:path";
import type { Readable, Writable } from "node:stream";
import { getOwn } from "@factgate/path/internal";

/** Each defaults to this process's own. */
export interface SpawnOptions {
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
  readonly stderr?: "inherit" | "pipe";
}

/** A program and those that it starts, as `npx` and shells do. */
export interface Group {
  readonly leader: ChildProcess;
  readonly stdin: Writable;
  readonly stdout: Readable;
  signalAll(signal: NodeJS.Signals): void;
}

class SpawnError extends Error {
  override readonly name = "SpawnError";
  readonly code = "spawn_failed";
}

const IS_WINDOWS = process.platform === "win32";

/** Starts a group, or rejects with the code `spawn_failed`. */
export async function spawnGroup(
  [program = "", ...args]: readonly string[],
  { stderr = "inherit", ...options }: SpawnOptions,
): Promise<Group> {
  // Loaded late, since commands that start nothing share this package's entry.
  const { default: spawn } = await import("cross-spawn");
  try {
    if (IS_WINDOWS) await findOnWindows(program, options);
    const leader = spawn(program, args, {
      ...options,
      stdio: ["pipe", "pipe", stderr],
      detached: !IS_WINDOWS,
    });
    await once(leader, "spawn");
    const { stdin, stdout, pid } = leader;
    if (!stdin || !stdout || !pid) throw new Error("The child has no pipes.");

    const signalAll = (signal: NodeJS.Signals): void => {
      if (!IS_WINDOWS) signalGroup(pid, signal);
      // Synchronous, because it must also work while this process exits.
      else if (leader.exitCode === null) spawn.sync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
    };
    return { leader, stdin, stdout, signalAll };
  } catch (error) {
    throw new SpawnError(`${program} could not be started: ${causeOf(error, options)}.`);
  }
}

/** cross-spawn hands an unknown command to cmd.exe, and learns only at its exit that there is none. */
async function findOnWindows(program: string, { env = {}, cwd = "" }: SpawnOptions): Promise<void> {
  const { default: which } = await import("which");
  if (await which(resolve(cwd, program), { nothrow: true })) return;
  const path = Object.entries(env).findLast(([name]) => name.toUpperCase() === "PATH")?.[1];
  await which(basename(program) === program ? program : resolve(cwd, program), { path });
}

/** Only the code is used: Node's own message may quote a variable's value. */
function causeOf(error: unknown, { cwd }: SpawnOptions): string {
  const code = getOwn(error, "code") ?? "unknown cause";
  if (code !== "ENOENT") return String(code);
  return cwd === undefined ? "no such command" : "no such command or working folder";
}

function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal);
  } catch {
    // All of them have ended already.
  }
}
