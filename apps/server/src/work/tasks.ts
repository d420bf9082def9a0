import { examine } from "./examine-task.js";

/** What a worker can do. Each takes and gives what JSON can hold. */
export const TASKS = { examine };

type Tasks = typeof TASKS;

export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;
