import { bind } from "./bind-task.js";
import { examine } from "./examine-task.js";
import { decodeExtracted, rewriteForExtractor } from "./extractor-tasks.js";

/** What a worker can do. Each takes and gives what JSON can hold. */
export const TASKS = { bind, examine, rewriteForExtractor, decodeExtracted };

type Tasks = typeof TASKS;

export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;
