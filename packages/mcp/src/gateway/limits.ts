/** How long the gateway waits, and how much it takes. */
export interface Limits {
  /** A request waits this long for a server that is starting, and then goes on without it. */
  readonly startWaitMs: number;
  /** A child that has not answered `server/discover` by then is taken to speak the 2025 revision. */
  readonly probeMs: number;
  /** For each request that is not a call. A first start may have to install the server. */
  readonly requestMs: number;
  /** The pause after a second failure in a row. It doubles with each further one. */
  readonly backOffMs: number;
  readonly maxBackOffMs: number;
  readonly maxMessageBytes: number;
}

export const LIMITS: Limits = {
  startWaitMs: 8000,
  probeMs: 3000,
  requestMs: 120_000,
  backOffMs: 1000,
  maxBackOffMs: 30_000,
  maxMessageBytes: 64 * 2 ** 20,
};

/** The longest wait that a timer takes. The SDK cannot be told to wait for ever. */
export const NO_TIMEOUT_MS = 2 ** 31 - 1;
