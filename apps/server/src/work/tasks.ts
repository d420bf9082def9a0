import type { MessagePort } from "node:worker_threads";
import { bind } from "./bind-task.js";
import { examine } from "./examine-task.js";
import { decodeExtracted, rewriteForExtractor } from "./extractor-tasks.js";

/** A task whose libraries load when it first runs, so that no thread waits for those it never uses. */
function lazy<Input, Result>(load: () => Promise<(input: Input, port?: MessagePort) => Result>) {
  return async (input: Input, port?: MessagePort) => (await load())(input, port);
}

/** What a worker can do. Each takes and gives what JSON can hold. */
export const TASKS = {
  bind,
  examine,
  rewriteForExtractor,
  decodeExtracted,
  check: lazy(async () => (await import("./schema-tasks.js")).check),
  strict: lazy(async () => (await import("./schema-tasks.js")).strict),
  preview: lazy(async () => (await import("./contract-tasks.js")).preview),
  draft: lazy(async () => (await import("./contract-tasks.js")).draft),
  scan: lazy(async () => (await import("./scan-task.js")).scan),
  project: lazy(async () => (await import("./projection-tasks.js")).project),
  route: lazy(async () => (await import("./projection-tasks.js")).route),
};

type Tasks = typeof TASKS;

export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;
