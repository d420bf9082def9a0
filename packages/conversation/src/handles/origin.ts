import { getOwn, isObject } from "@factgate/path/internal";
import { type FileCall, type Handle, SECRET } from "./handle.js";

/** The call to a tool without a contract that gave a value, and to which it may go back. */
export interface Origin {
  readonly server: string;
  readonly arguments: unknown;
}

const FILE_ARGUMENTS = ["path", "file", "file_path", "filename"];
/** A call with more text than this wrote a file, and no later call will repeat it. */
const MAX_CALL_LENGTH = 4096;
const MAX_FILES = 100;

/** A tool's server, for a caller that does not name it: the id up to and with its first dot. */
export function serverOf(id: string): string {
  const dot = id.indexOf(".");
  return dot === -1 ? id : id.slice(0, dot + 1);
}

export function noteOrigin(handle: Handle, origin: Origin): void {
  const { server } = origin;
  if (handle.kind !== SECRET) {
    if (!handle.servers.includes(server)) handle.servers.push(server);
    return;
  }
  const call = fileCallOf(origin);
  const text = JSON.stringify(call);
  if (!call || text.length > MAX_CALL_LENGTH) return;
  if (handle.files.some((known) => JSON.stringify(known) === text)) return;
  if (handle.files.push(call) > MAX_FILES) handle.files.shift();
}

/**
 * Whether a call takes a handle back to where it came from. A secret goes only into its file. A tool
 * that does not declare the file's arguments would ignore them, and could send it anywhere.
 */
export function goesBack(handle: Handle, call: Origin, declared?: readonly string[]): boolean {
  const { server } = call;
  if (handle.kind !== SECRET) return handle.servers.includes(server);
  const isRepeated = ([name, text]: [string, string]): boolean =>
    getOwn(call.arguments, name) === text && (declared?.includes(name) ?? true);
  return handle.files.some(
    (file) => file.server === server && Object.entries(file.arguments).every(isRepeated),
  );
}

function fileCallOf({ server, arguments: given }: Origin): FileCall | undefined {
  const texts = Object.entries(isObject(given) ? given : {}).flatMap(([name, value]) =>
    typeof value === "string" ? [[name, value] as const] : [],
  );
  if (!texts.some(([name]) => FILE_ARGUMENTS.includes(name))) return undefined;
  return { server, arguments: Object.fromEntries(texts) };
}
