import type { MessagePort } from "node:worker_threads";
import { toApiError } from "../http/api-error.js";
import { type Progress, track } from "./progress.js";
import { TASKS, type TaskName } from "./tasks.js";

/** Input and result travel as JSON text, which costs the main thread far less than cloning objects. */
export interface Job {
  readonly name: TaskName;
  readonly input: string;
  readonly progress: Progress;
  /** For a task that has to ask the main thread something. */
  readonly port?: MessagePort;
}

/** An error loses its class and its fields on the way between threads, so a refusal is data. */
export type Done =
  | { readonly result: string }
  | { readonly isTooLong: true }
  | { readonly refusal: { status: number; code: string; message: string; details: object } };

/** A small request can ask for a huge answer, which the main thread would have to copy and send. */
const MAX_RESULT = 64 * 1024 * 1024;
const MAX_GROWTH = 4;

export default function work({ name, input, progress, port }: Job): Promise<Done> {
  const task: (input: never, port?: MessagePort) => unknown = TASKS[name];
  return track(progress, async (): Promise<Done> => {
    try {
      // The pool's types hold each caller to the input of its task.
      const result = JSON.stringify(await task(JSON.parse(input) as never, port));
      const isTooLong = result.length > Math.max(MAX_RESULT, MAX_GROWTH * input.length);
      return isTooLong ? { isTooLong } : { result };
    } catch (error) {
      const { status, code, message, details } = toApiError(error);
      if (status >= 500) throw error;
      return { refusal: { status, code, message, details } };
    }
  });
}
