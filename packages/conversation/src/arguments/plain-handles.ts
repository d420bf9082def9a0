// Hiding must not stop a call that the plain words could make.
import { SECRET } from "@factgate/detect/internal";
import type { Handle } from "../handles/handle.js";
import type { HandleTable } from "../handles/handle-table.js";

/** The handle under which the user or the app gave this value, if they did. */
export function givenAs(handle: Handle, table: HandleTable): Handle | undefined {
  return table
    .siblingsOf(handle)
    .find(({ sources }) => sources.some(({ from }) => from !== "tool"));
}

/** A value that is a secret under one kind is one under all. */
export function isSecret(handle: Handle, table: HandleTable): boolean {
  return (
    handle.kind === SECRET || table.withValue(handle.value).some(({ kind }) => kind === SECRET)
  );
}

/** Whether a handle counts as its plain text: the user or the app gave it, or it was only guessed. */
export function isPlain(handle: Handle, table: HandleTable): boolean {
  if (isSecret(handle, table)) return false;
  return handle.isGuess === true || givenAs(handle, table) !== undefined;
}
