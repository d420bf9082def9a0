import { getOwn, isObject, listAt } from "@factgate/path/internal";
import { hasFailed, isArtifact, isEvent, isMessage, isTask } from "./a2a-objects.js";

/** One message, artifact, event or task of an A2A reply. */
export interface A2aResult {
  /** The data of each data part. */
  readonly data: readonly unknown[];
  readonly hasFailed: boolean;
}

/** The keys under which A2A 1.0 wraps a result. */
const WRAPPERS = ["task", "message", "artifactUpdate", "statusUpdate"];
const TASK_LIST_KEYS = /^(?:tasks|nextPageToken|pageSize|totalSize)$/;

/**
 * The data of each data part of an A2A message, task, list of tasks, artifact or stream event, bare
 * or wrapped, or `undefined` if the reply is not A2A. A task's history repeats the rest, so it is not read.
 *
 * @example
 * dataParts({ messageId: "m-1", parts: [{ text: "Done." }, { data: { id: 7 } }] }); // [{ id: 7 }]
 */
export function dataParts(reply: unknown): unknown[] | undefined {
  return readA2a(reply)?.flatMap(({ data }) => data);
}

export function readA2a(reply: unknown): A2aResult[] | undefined {
  // No A2A object has a schema id, and ordinary data often has a `messageId` or a `taskId`.
  if (typeof getOwn(reply, "schema") === "string") return undefined;
  const result = getOwn(reply, "jsonrpc") === undefined ? reply : getOwn(reply, "result");
  const payload = getOwn(result, "payload");
  const wrapped =
    getOwn(payload, "$case") === undefined
      ? WRAPPERS.map((key) => getOwn(result, key))
      : [getOwn(payload, "value")];
  const own = readObject(result);
  if (own) return [own];
  // Ordinary data may have a `task` or a `message` among its fields.
  const isOnlyWrapper = isObject(result) && Object.keys(result).length === 1;
  const inner = wrapped
    .map(readObject)
    .find((one) => one && (isOnlyWrapper || one.data.length > 0));
  if (inner) return [inner];
  return tasksOf(result)?.flatMap((task) => readObject(task) ?? []);
}

/** An empty list says nothing of what it would hold, so it is ordinary data. */
function tasksOf(result: unknown): unknown[] | undefined {
  const tasks = Array.isArray(result) ? result : listAt(result, "tasks");
  if (tasks.length === 0 || !tasks.every(isTask)) return undefined;
  const hasOtherKeys =
    isObject(result) && !Object.keys(result).every((key) => TASK_LIST_KEYS.test(key));
  return hasOtherKeys ? undefined : tasks;
}

function readObject(value: unknown): A2aResult | undefined {
  if (!isObject(value)) return undefined;
  if (isMessage(value)) return { data: ofMessage(value), hasFailed: false };
  if (isArtifact(value)) return { data: ofArtifact(value), hasFailed: false };
  if (!isTask(value) && !isEvent(value)) return undefined;
  const artifacts = [...listAt(value, "artifacts"), getOwn(value, "artifact")];
  const message = getOwn(getOwn(value, "status"), "message");
  return {
    data: [...artifacts.flatMap(ofArtifact), ...ofMessage(message)],
    hasFailed: hasFailed(value),
  };
}

function ofMessage(message: unknown): unknown[] {
  return [
    ...listAt(message, "parts").flatMap((part) => dataIn(part, false)),
    ...listAt(message, "content").flatMap((part) => dataIn(part, true)),
  ];
}

function ofArtifact(artifact: unknown): unknown[] {
  return listAt(artifact, "parts").flatMap((part) => dataIn(part, true));
}

/** A part's data, in a list of one or none. Version 0.3 over REST wraps it in a second `data`. */
export function dataIn(part: unknown, mayBeWrapped: boolean): unknown[] {
  const content = getOwn(part, "content");
  if (getOwn(content, "$case") === "data") return [getOwn(content, "value")];

  const data = getOwn(part, "data");
  if (data === undefined) return [];
  const isWrapped =
    mayBeWrapped &&
    getOwn(part, "kind") === undefined &&
    isObject(data) &&
    Object.keys(data).join() === "data";
  return [isWrapped ? data.data : data];
}
