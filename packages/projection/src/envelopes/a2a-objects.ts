// How A2A's objects are told from ordinary data that happens to share their key names.
import { getOwn, isObject, listAt } from "@factgate/path/internal";

const MESSAGE_KEYS =
  /^(?:kind|messageId|role|contextId|taskId|metadata|extensions|referenceTaskIds)$/;
const TASK_KEYS = /^(?:id|sessionId|status|artifacts|history|metadata)$/;
const EVENT_KEYS = /^(?:taskId|status|artifact|append|lastChunk|final|metadata)$/;

/** Version 0.3 writes `input-required`, and 1.0 `TASK_STATE_INPUT_REQUIRED`. */
const STATE =
  /^(?:submitted|working|completed|failed|canceled|rejected|unknown|(?:input|auth)-required|TASK_STATE_[A-Z_]+)$/;
const FAILED_STATE = /^(?:TASK_STATE_)?(?:failed|cancell?ed|rejected)$/i;
/** Failed, canceled and rejected, as the SDK's objects number them in memory. */
const FAILED_STATE_NUMBERS: readonly unknown[] = [4, 5, 7];

/** Protobuf's JSON leaves an empty list out, so a message may have no parts, but then nothing else. */
export function isMessage(value: object): boolean {
  if (!has(value, "messageId")) return false;
  return hasParts(value) || (has(value, "role") && hasOnly(value, MESSAGE_KEYS));
}

export function isArtifact(value: unknown): boolean {
  return has(value, "artifactId") && Array.isArray(getOwn(value, "parts"));
}

export function isTask(value: unknown): boolean {
  const status = getOwn(value, "status");
  if (!isObject(value) || !has(value, "id") || !isObject(status)) return false;
  if (has(value, "contextId") || getOwn(value, "kind") === "task") return true;
  if (listAt(value, "artifacts").some(hasParts) || hasParts(getOwn(status, "message"))) return true;
  // Any job may have an `id` and a `status`, so the state must be one of A2A's too.
  return hasOnly(value, TASK_KEYS) && isState(getOwn(status, "state"));
}

export function isEvent(value: object): boolean {
  const [status, artifact] = [getOwn(value, "status"), getOwn(value, "artifact")];
  const isUpdate = has(artifact, "artifactId") || has(status, "state") || has(status, "message");
  if (!has(value, "taskId") || !isUpdate) return false;
  const kind = getOwn(value, "kind");
  return (
    kind === "status-update" ||
    kind === "artifact-update" ||
    has(value, "contextId") ||
    hasParts(artifact) ||
    hasParts(getOwn(status, "message")) ||
    hasOnly(value, EVENT_KEYS)
  );
}

/** Whether a task, or an event of one, ended without success. */
export function hasFailed(value: unknown): boolean {
  const state = getOwn(getOwn(value, "status"), "state");
  return typeof state === "string"
    ? FAILED_STATE.test(state)
    : FAILED_STATE_NUMBERS.includes(state);
}

/** Version 0.3 over REST calls a message's parts `content`. */
function hasParts(value: unknown): boolean {
  return Array.isArray(getOwn(value, "parts")) || Array.isArray(getOwn(value, "content"));
}

function has(value: unknown, key: string): boolean {
  return getOwn(value, key) !== undefined;
}

function hasOnly(value: object, keys: RegExp): boolean {
  return Object.keys(value).every((key) => keys.test(key));
}

function isState(state: unknown): boolean {
  return typeof state === "string" && STATE.test(state);
}
