import { ClientError } from "./client-error.js";

/** Waits. It rejects with the signal's reason as soon as that is aborted. */
export type Delay = (milliseconds: number, signal?: AbortSignal) => Promise<void>;

/** Which failures are tried again, and how often. */
export interface RetryRule {
  readonly retries: number;
  readonly applies: (error: ClientError) => boolean;
}

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 5000;
/** What the server, or a proxy before it, answers while it cannot serve. */
const PASSING_STATUSES = new Set<number | null>([429, 502, 503, 504]);

const mayPass = ({ code, status }: ClientError): boolean =>
  code === "unreachable" || PASSING_STATUSES.has(status);

/** For a request that does no more when it arrives twice. */
export const REPEATABLE: RetryRule = { retries: 4, applies: mayPass };
/** For a read that should outlast a restart of the server: about four minutes. */
export const PATIENT: RetryRule = { retries: 70, applies: mayPass };
/** For a request that must not arrive twice. Only `busy` proves that nothing was written. */
export const IF_TURNED_AWAY: RetryRule = { retries: 4, applies: ({ code }) => code === "busy" };

/**
 * Makes attempts until one succeeds or the rule gives up. Each is told how many went before.
 * p-retry would not do: it takes no clock, and replaces an abort's reason that is no `Error`.
 */
export async function retrying<Value>(
  attempt: (failures: number) => Promise<Value>,
  { retries, applies }: RetryRule,
  pause: (milliseconds: number) => Promise<void>,
): Promise<Value> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt(failures);
    } catch (error) {
      if (!(error instanceof ClientError) || !applies(error) || failures === retries) throw error;
    }
    // By chance up to half less, so that the clients of a restarted server do not all return at once.
    const longest = Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
    await pause(longest * (1 - Math.random() / 2));
  }
}

/** The delay of the real clock. */
export const sleep: Delay = (milliseconds, signal) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, milliseconds);
    signal?.addEventListener("abort", abort, { once: true });
  });
