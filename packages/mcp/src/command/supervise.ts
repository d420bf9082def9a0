import type { Supervisor } from "../gateway/server-entry.js";
import { type Child, type Exit, startChild } from "../process/start-child.js";

/** A command that runs for as long as its gateway does, and the other way round. */
export interface Supervised extends Supervisor {
  /** Aborts once the command can answer nothing more. */
  readonly down: AbortSignal;
  /** Ends its input, and gives its exit. */
  end(): Promise<Exit>;
}

/** How long a server may go on once nobody can talk with it. */
const LINGER_MS = 3000;

/**
 * Starts a command at once, with this process's environment. It is started a second time only
 * within the handshake, which some older servers do not survive.
 */
export async function supervise(command: readonly string[]): Promise<Supervised> {
  const down = new AbortController();
  let child = lingering(await startChild(command));
  let isConnected = false;
  void child.exited.then(() => isConnected || down.abort());

  return {
    down: down.signal,
    async start() {
      down.signal.throwIfAborted();
      if (isConnected) child = lingering(await startChild(command));
      isConnected = true;
      return child;
    },
    onDown: () => down.abort(),
    end() {
      down.abort();
      child.stdin.end();
      child.stdout.resume();
      child.stop("SIGTERM");
      return child.exited;
    },
  };
}

/** Its exit code is ours, so it gets the time to end by itself. */
function lingering(child: Child): Child {
  return { ...child, stop: (signal) => void setTimeout(child.stop, LINGER_MS, signal).unref() };
}
