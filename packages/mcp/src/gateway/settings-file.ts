import { readFile } from "node:fs/promises";
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { entrySchema, type WrittenEntry } from "./settings-schema.js";

/** Settings that cannot be used. The message has the file and the place, and no value. */
export class SettingsError extends Error {
  override readonly name = "SettingsError";
  readonly code = "invalid_settings";
}

type Fail = (offset: number, message: string) => never;
type Place = (string | number)[];

/** The last is where VS Code's own settings file has them. */
const LISTS: readonly Place[] = [["mcpServers"], ["servers"], ["mcp", "servers"]];

/** The servers of a JSON file that may have comments, by name and as written. */
export async function readEntries(file: string): Promise<Map<string, WrittenEntry>> {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file));
  const fail = (offset: number, message: string): never => {
    const lines = text.slice(0, offset).split("\n");
    throw new SettingsError(
      `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}: ${message}`,
    );
  };

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) return fail(error.offset, `This is not JSON (${printParseErrorCode(error.error)}).`);
  if (!root) return fail(0, "This is not JSON.");
  const lists = LISTS.flatMap((place) => findNodeAtLocation(root, place) ?? []);
  if (lists.length === 0) return fail(0, 'There is no "mcpServers" or "servers".');

  return entriesIn(lists, fail);
}

function entriesIn(lists: readonly Node[], fail: Fail): Map<string, WrittenEntry> {
  const entries = new Map<string, WrittenEntry>();
  for (const list of lists) {
    if (list.type !== "object") {
      fail(list.offset, "The servers must be an object, with a name for each.");
    }
    for (const [key, value] of (list.children ?? []).map(({ children = [] }) => children)) {
      if (!key || !value) continue;
      if (entries.has(key.value)) fail(key.offset, `There are two servers named ${key.value}.`);
      entries.set(key.value, checkEntry(key.value, value, fail));
    }
  }
  return entries;
}

function checkEntry(name: string, node: Node, fail: Fail): WrittenEntry {
  const result = entrySchema.safeParse(getNodeValue(node));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = (issue?.path ?? []).filter((step) => typeof step !== "symbol");
  return fail(
    (findNodeAtLocation(node, place) ?? node).offset,
    `${[name, ...place].join(".")}: ${issue?.message}`,
  );
}
