import { type Delay, REPEATABLE, type RetryRule, retrying } from "./retry.js";
import type { Call, Send } from "./send.js";

/** What every method is built on. */
export interface Connection {
  readonly send: Send;
  readonly delay: Delay;
}

/** Sends a request, and again as the rule allows. */
export function request<Answer>(
  { send, delay }: Connection,
  call: Call,
  rule: RetryRule = REPEATABLE,
): Promise<Answer> {
  return retrying(
    () => send<Answer>(call),
    rule,
    (milliseconds) => delay(milliseconds, call.signal),
  );
}
