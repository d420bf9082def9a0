import { SECRET } from "@factgate/detect/internal";
import { getOwn } from "@factgate/path/internal";
import type { Handle } from "../handles/handle.js";
import type { ToolSource } from "../source.js";

/** Where a call would take a value. */
interface Destination {
  readonly server: string;
  readonly arguments: unknown;
  /** The names of the arguments that the tool declares, where those are known. */
  readonly declared: readonly string[] | undefined;
}

/** The calls to which a handle may go back. What a contract hid has none. */
export function waysBack({ madeBy, sources }: Handle): ToolSource[] {
  if (madeBy !== "pattern") return [];
  return sources.filter((source): source is ToolSource => source.from === "tool" && source.isOpen);
}

/**
 * Whether a call takes a handle back to where it came from. A secret goes only into its file. A tool
 * that does not declare the file's arguments would ignore them, and could send it anywhere.
 */
export function goesBack(handle: Handle, to: Destination): boolean {
  const isRepeated = ([name, text]: [string, string]): boolean =>
    getOwn(to.arguments, name) === text && (to.declared?.includes(name) ?? true);
  return waysBack(handle).some(
    ({ server, file }) =>
      server === to.server &&
      (handle.kind !== SECRET || (file !== undefined && Object.entries(file).every(isRepeated))),
  );
}
