import { getOwn, isObject } from "@factgate/path/internal";

/** The keys under which A2A 1.0 wraps a result. */
const WRAPPERS = ["task", "message", "artifactUpdate", "statusUpdate"];
const MESSAGE_KEYS =
  /^(?:kind|messageId|role|contextId|taskId|metadata|extensions|referenceTaskIds)$/;

/**
 * The data of each data part of an A2A message, task, artifact or stream event, bare or wrapped,
 * or `undefined` if the reply is not A2A. A task's history repeats the rest, so it is not read.
 */
export function dataParts(reply: unknown): unknown[] | undefined {
  // No A2A object has a schema id, and ordinary data often has a `messageId` or a `taskId`.
  if (!isObject(reply) || typeof getOwn(reply, "schema") === "string") return undefined;
  const result = has(reply, "jsonrpc") ? getOwn(reply, "result") : reply;
  const own = partsOf(result);
  if (own) return own;

  const payload = getOwn(result, "payload");
  if (has(payload, "$case")) return partsOf(getOwn(payload, "value"));
  for (const key of WRAPPERS) {
    const wrapped = partsOf(getOwn(result, key));
    if (wrapped) return wrapped;
  }
  return undefined;
}

function partsOf(value: unknown): unknown[] | undefined {
  if (!isObject(value)) return undefined;
  if (isMessage(value)) return ofMessage(value);
  if (has(value, "artifactId") && Array.isArray(getOwn(value, "parts"))) return ofArtifact(value);

  const status = getOwn(value, "status");
  const artifact = getOwn(value, "artifact");
  const isEvent = has(value, "taskId") && (has(artifact, "artifactId") || isStatus(status));
  const isTask = has(value, "id") && has(value, "contextId") && isObject(status);
  if (!isEvent && !isTask) return undefined;
  const artifacts = isTask ? listAt(value, "artifacts") : [artifact];
  return [...artifacts.flatMap(ofArtifact), ...ofMessage(getOwn(status, "message"))];
}

/** Protobuf's JSON leaves an empty list out, so a message may have no parts, but then nothing else. */
function isMessage(value: object): boolean {
  if (!has(value, "messageId")) return false;
  if (["parts", "content"].some((key) => Array.isArray(getOwn(value, key)))) return true;
  return has(value, "role") && Object.keys(value).every((key) => MESSAGE_KEYS.test(key));
}

function isStatus(value: unknown): boolean {
  return has(value, "state") || has(value, "message");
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
    mayBeWrapped && !has(part, "kind") && isObject(data) && Object.keys(data).join() === "data";
  return [isWrapped ? data.data : data];
}

function has(value: unknown, key: string): boolean {
  return getOwn(value, key) !== undefined;
}

function listAt(value: unknown, key: string): unknown[] {
  const list = getOwn(value, key);
  return Array.isArray(list) ? list : [];
}
