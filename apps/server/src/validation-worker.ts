import type { MessagePort } from "node:worker_threads";
import { compileValidator, type Violation } from "@factgate/schema-subset";

export interface ValidationTask {
  readonly schema: unknown;
  readonly value: unknown;
  /** Is told when the work begins, so that time in the queue is not held against the schema. */
  readonly started: MessagePort;
}

export default function validate({ schema, value, started }: ValidationTask): Violation[] {
  started.postMessage(null);
  try {
    return compileValidator(schema)(value);
  } catch {
    // Such as a pattern that overflows the stack. It would every time, so it is a verdict.
    return [
      {
        path: "#",
        rule: "validation_failed",
        message: "The schema is too complex for this value. Simplify it.",
      },
    ];
  }
}
