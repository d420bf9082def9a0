import { isObject } from "@factgate/path/internal";

/** Who gave a text that is no tool's reply. */
export type Speaker = "user" | "app";

/** Where a hidden value or a piece of evidence came from. */
export type Source = { readonly from: Speaker } | ToolSource;

export interface ToolSource {
  readonly from: "tool";
  readonly tool: string;
  readonly server: string;
  /** The reply passed whole, since the tool has no contract. Only then may a value go back by default. */
  readonly isOpen: boolean;
  /** The string arguments of a call that named a file. */
  readonly file?: Readonly<Record<string, string>> | undefined;
}

const FILE_ARGUMENTS = ["path", "file", "file_path", "filename"];
/** A call with more text than this wrote a file, and no later call will repeat it. */
const MAX_CALL_LENGTH = 4096;

/** A tool's server, for a caller that does not name it: the id up to and with its first dot. */
export function serverOf(id: string): string {
  const dot = id.indexOf(".");
  return dot === -1 ? id : id.slice(0, dot + 1);
}

/** The `file` of a call with these arguments, if it has one. */
export function fileOf(given: unknown): ToolSource["file"] {
  const texts = Object.entries(isObject(given) ? given : {}).flatMap(([name, value]) =>
    typeof value === "string" ? [[name, value] as const] : [],
  );
  const namesFile = texts.some(([name]) => FILE_ARGUMENTS.includes(name));
  return namesFile && texts.join().length <= MAX_CALL_LENGTH
    ? Object.fromEntries(texts)
    : undefined;
}
