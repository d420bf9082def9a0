import { ClientError, invalidArgument } from "./client-error.js";
import { type Connection, request } from "./connection.js";
import { PATIENT } from "./retry.js";
import { badAnswer } from "./send.js";
import type { RunReceipt } from "./shapes.js";

export interface WaitOptions {
  readonly signal?: AbortSignal | undefined;
  /** After this long, `wait_timeout` is thrown. The run goes on. */
  readonly timeoutMs?: number | undefined;
}

/** Under the 30 seconds after which many proxies close a silent connection. */
const POLL_SECONDS = 25;
/** A server that is shutting down answers at once, and must not be asked in a tight loop. */
const PAUSE_MS = 250;
/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Reads the run at this path by long polls, until it is settled. */
export async function waitUntilSettled(
  connection: Connection,
  path: string,
  { signal, timeoutMs = Infinity }: WaitOptions,
): Promise<RunReceipt> {
  if (!(timeoutMs >= 0)) throw invalidArgument("timeoutMs must be a number, 0 or more.");
  if (timeoutMs > LONGEST_TIMER_MS) return poll(connection, path, signal);

  const deadline = new AbortController();
  const timer = setTimeout(() => {
    deadline.abort(new ClientError("wait_timeout", "The run was not settled in time."));
  }, timeoutMs);
  try {
    const either = signal ? AbortSignal.any([signal, deadline.signal]) : deadline.signal;
    return await poll(connection, path, either);
  } finally {
    clearTimeout(timer);
  }
}

async function poll(
  connection: Connection,
  path: string,
  signal: AbortSignal | undefined,
): Promise<RunReceipt> {
  const call = { method: "GET", path: `${path}?wait=${POLL_SECONDS}`, signal } as const;
  for (;;) {
    const receipt = await request<RunReceipt>(connection, call, PATIENT);
    if (typeof receipt.settled !== "boolean") throw badAnswer(200);
    if (receipt.settled) return receipt;
    await connection.delay(PAUSE_MS, signal);
  }
}
