// Who tests `to` and forgets `bcc` did not mean to trust anyone there.
import { normalizeKey } from "@factgate/detect/internal";
import { type Condition, type Path, parsePath, printPath, readAll } from "@factgate/path";
import { isObject } from "@factgate/path/internal";

const RECIPIENT = /^(?:to|cc|bcc|recipients?)(?:recipients?|address(?:es)?|emails?|list)?$/;

/** Whether a call names a recipient that no condition tests, beside or above one that is tested. */
export function hasUntestedRecipient(conditions: readonly Condition[], given: unknown): boolean {
  const tested = conditions.flatMap(({ path }) => pathsToRecipient(parsePath(path)));
  const names = new Set(tested.map((path) => printPath(path)));
  return tested
    .flatMap((path) => recipientsAt(given, path.slice(0, -1)))
    .some((path) => !names.has(printPath(path)));
}

function namesRecipient(key: string): boolean {
  return RECIPIENT.test(normalizeKey(key));
}

/** `message` and `message.to`, for `message.to.address`. None for a path without a recipient. */
function pathsToRecipient(path: Path): Path[] {
  const last = path.findLastIndex((step) => step.kind === "key" && namesRecipient(step.key));
  return path.slice(0, last + 1).map((_, at) => path.slice(0, at + 1));
}

/** The path of each field of recipients that is not empty, in the objects at a path. */
function recipientsAt(given: unknown, path: Path): Path[] {
  return readAll(given, path)
    .filter(isObject)
    .flatMap((holder) => Object.entries(holder))
    .filter(([key, value]) => namesRecipient(key) && [value].flat().some(Boolean))
    .map(([key]) => [...path, { kind: "key", key }]);
}
