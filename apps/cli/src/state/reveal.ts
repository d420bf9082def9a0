import { once } from "node:events";
import type { Handle } from "@factgate/conversation/internal";
import { Failure, hasCode, NOT_DONE } from "../failure.js";
import { counted, plain, printProblem } from "../terminal.js";
import { nameOfHandle } from "./entries.js";
import { readHandles } from "./open-state.js";
import { defaultFolders, NONE } from "./places.js";

/** A chat that is copied as Markdown may have a backslash before each mark. */
const HANDLE = /(?:\\(?=\[[^\]]{1,90}\\\]))?\[((?:[a-z\d]|\\?_){1,40})\\?~([a-z\d]{6})\\?\]/g;
const UNFINISHED = /(?:\\?\[[a-z\d_~\\]{0,90}|\\)$/;
const SECRET = "secret";

export async function reveal({ state }: { state?: string }): Promise<void> {
  const values = valuesOf(state === undefined ? defaultHandles() : handlesOf(state));
  const unknown = new Set<string>();
  const putBack = (printed: string, escapedKind: string, id: string): string => {
    const kind = escapedKind.replaceAll("\\", "");
    const name = nameOfHandle({ kind, id });
    if (!values.has(name) && kind !== SECRET) unknown.add(name);
    const value = values.get(name);
    if (value === undefined) return printed;
    return Buffer.from(process.stdout.isTTY ? plain(value) : value).toString("latin1");
  };
  // As Latin-1, every byte around the handles passes as it is.
  for await (const text of wholeHandles(process.stdin.setEncoding("latin1"))) {
    const hasRoom = process.stdout.write(text.replace(HANDLE, putBack), "latin1");
    if (!hasRoom) await once(process.stdout, "drain");
  }
  if (unknown.size > 0) printProblem(`No state knows ${counted(unknown.size, "handle")}.`);
}

/** The same text, in pieces that split no handle. */
async function* wholeHandles(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let held = "";
  for await (const chunk of chunks) {
    const text = held + chunk;
    held = UNFINISHED.exec(text.slice(-100))?.[0] ?? "";
    yield text.slice(0, text.length - held.length);
  }
  yield held;
}

function handlesOf(folder: string): Handle[] {
  const handles = folder === NONE ? [] : readHandles(folder);
  if (!handles) throw new Failure("invalid_state", `${folder}: There is no state here.`);
  return handles;
}

/** One damaged state does not keep the others from being read. */
function defaultHandles(): Handle[] {
  return defaultFolders().flatMap((folder) => {
    try {
      return readHandles(folder) ?? [];
    } catch (error) {
      if (!hasCode(error)) throw error;
      printProblem(error.message);
      process.exitCode = NOT_DONE;
      return [];
    }
  });
}

/** By handle, its value: none for a secret under any kind, or if two states disagree. */
function valuesOf(handles: readonly Handle[]): Map<string, string | undefined> {
  const secrets = new Set(handles.filter(({ kind }) => kind === SECRET).map(textOf));
  const values = new Map<string, string | undefined>();
  for (const handle of handles) {
    const name = nameOfHandle(handle);
    const text = textOf(handle);
    const isDisputed = values.has(name) && values.get(name) !== text;
    values.set(name, isDisputed || secrets.has(text) ? undefined : text);
  }
  return values;
}

function textOf({ value }: Handle): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
