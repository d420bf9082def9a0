import { isObject } from "@factgate/path/internal";
import { filesReadBy, isCommandArgument, scriptIn } from "./commands.js";
import { folderIn, pathsIn } from "./path-arguments.js";
import { type Command, readScript } from "./shell.js";

/** Every value of a reply keeps this list, so it must stay small. */
const MAX_FILES = 100;
const MAX_PATH_LENGTH = 4096;

/** The files that a call reads: its path arguments, and those that its command prints. */
export function filesOf(args: unknown): string[] {
  const entries = Object.entries(isObject(args) ? args : {});
  const commands = entries.flatMap(([name, value]) =>
    isCommandArgument(name) ? scriptsUnder(name, value).flatMap(commandsIn) : [],
  );
  const files = new Set([...pathsIn(entries), ...filesReadBy(commands, folderIn(entries))]);
  return [...files].filter(({ length }) => length <= MAX_PATH_LENGTH).slice(0, MAX_FILES);
}

/** A list under `commands` has several scripts, and one under `command` the words of one. */
function scriptsUnder(name: string, value: unknown): unknown[] {
  return name.endsWith("s") ? [value].flat() : [value];
}

function commandsIn(value: unknown): Command[] {
  if (typeof value === "string") return readScript(value).commands;
  if (!Array.isArray(value)) return [];
  const script = scriptIn(value);
  if (script !== undefined) return commandsIn(script);
  return [{ words: value.map(String), inputs: [], outputs: [] }];
}
