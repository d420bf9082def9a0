import { availableParallelism } from "node:os";
import { MessageChannel } from "node:worker_threads";
import type { Validate, Violation } from "@factgate/receipt";
import { Piscina } from "piscina";
import type { ValidationTask } from "./validation-worker.js";

const LIMIT_MS = 1000;
const TIMED_OUT: Violation = {
  path: "#",
  rule: "validation_timeout",
  message: "Validation took over a second. Simplify the schema's patterns and unions.",
};

/** Validates in threads that can be stopped, because a caller's `pattern` may run for years. */
export function createValidationPool(): { validate: Validate; close(): Promise<void> } {
  let pool: Piscina<ValidationTask, Violation[]> | undefined;

  const validate: Validate = async (schema, value) => {
    pool ??= new Piscina({
      filename: new URL("validation-worker.js", import.meta.url).href,
      // With none, stopped threads are not replaced, and the tasks in the queue wait for ever.
      minThreads: 1,
      maxThreads: Math.max(4, availableParallelism()),
      idleTimeout: 60_000,
    });
    const { port1, port2: started } = new MessageChannel();
    const limit = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    port1.once("message", () => {
      timer = setTimeout(() => limit.abort(), LIMIT_MS);
    });
    try {
      return await pool.run(
        { schema, value, started },
        { signal: limit.signal, transferList: [started] },
      );
    } catch (error) {
      if (limit.signal.aborted) return [TIMED_OUT];
      throw error;
    } finally {
      clearTimeout(timer);
      port1.close();
    }
  };
  return { validate, close: async () => pool?.destroy() };
}
