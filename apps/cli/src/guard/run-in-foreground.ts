import { once } from "node:events";
import { constants } from "node:os";
import { isatty } from "node:tty";
import spawn from "cross-spawn";
import { causeOf, hasCode } from "../failure.js";
import { printProblem } from "../terminal.js";

export interface Ending {
  readonly hasStarted: boolean;
  readonly code: number | null;
  readonly signal?: NodeJS.Signals | null;
}

const FROM_KEYBOARD: readonly NodeJS.Signals[] = ["SIGINT", "SIGQUIT"];
const SIGNALS: readonly NodeJS.Signals[] = [...FROM_KEYBOARD, "SIGTERM", "SIGHUP", "SIGUSR2"];

/** As a shell has them. */
const NOT_FOUND = 127;
const NOT_RUNNABLE = 126;
const SIGNALLED = 128;

/** Gives a command our terminal and our signals until it ends. */
export async function runInForeground(
  [program = "", ...args]: readonly string[],
  env: NodeJS.ProcessEnv,
): Promise<Ending> {
  const hasTerminal = [0, 1, 2].some(isatty);
  function forward(signal: NodeJS.Signals): void {
    // A terminal has sent it to the command too, and a second Ctrl-C often means "quit at once".
    if (!(hasTerminal && FROM_KEYBOARD.includes(signal))) child.kill(signal);
  }
  for (const signal of SIGNALS) process.on(signal, forward);
  const child = spawn(program, args, { env, stdio: "inherit" });
  try {
    const [code, signal] = await once(child, "exit");
    return { hasStarted: true, code, signal };
  } catch (error) {
    if (!hasCode(error)) throw error;
    printProblem(`${program} could not be started. ${causeOf(error)}`);
    return { hasStarted: false, code: error.code === "ENOENT" ? NOT_FOUND : NOT_RUNNABLE };
  } finally {
    for (const signal of SIGNALS) process.off(signal, forward);
  }
}

export function endAs({ code, signal }: Ending): void {
  process.exitCode = signal ? SIGNALLED + constants.signals[signal] : (code ?? 1);
  // A shell stops a script only if its command died of the signal. Others would dump our memory.
  if (signal === "SIGINT" || signal === "SIGTERM" || signal === "SIGHUP") {
    process.kill(process.pid, signal);
  }
}
