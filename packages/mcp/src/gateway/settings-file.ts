import { readFile } from "node:fs/promises";
import { getOwn, isObject } from "@factgate/path/internal";
import { type FileRestrictions, fileRestrictionsOf } from "./settings-restrictions.js";
import { entrySchema, unusedKeysOf, type WrittenEntry } from "./settings-schema.js";
import {
  type Place,
  parseJsonSettings,
  parseTomlSettings,
  type SettingsDocument,
  SettingsError,
} from "./settings-syntax.js";

/** A server as it is written, or why it cannot be read. */
export type ReadEntry = { readonly written: WrittenEntry; readonly unusedKeys: string[] } | string;

export interface SettingsFile {
  /** By name, without the servers that are switched off. */
  readonly entries: ReadonlyMap<string, ReadEntry>;
  readonly restrictions: FileRestrictions;
  readonly isToml: boolean;
}

/** The third is where VS Code's own settings file has them, and the last is Codex's. */
const LISTS: readonly Place[] = [["mcpServers"], ["servers"], ["mcp", "servers"], ["mcp_servers"]];

export async function readSettingsFile(file: string): Promise<SettingsFile> {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file));
  const isToml = /\.toml$/i.test(file);
  const document = isToml ? parseTomlSettings(text, file) : parseJsonSettings(text, file);
  const restrictions = fileRestrictionsOf(document);

  const entries = new Map<string, ReadEntry>();
  const names = new Set<string>();
  for (const list of listsIn(document)) {
    for (const name of document.keysAt(list).filter(restrictions.allowsServer)) {
      const place = [...list, name];
      if (names.has(name)) entries.set(name, "There are two servers of this name.");
      else if (!isOff(document.valueAt(place))) entries.set(name, readEntry(document, place));
      names.add(name);
    }
  }
  return { entries, restrictions, isToml };
}

function listsIn({ valueAt, locate }: SettingsDocument): Place[] {
  const lists = LISTS.filter((place) => valueAt(place) !== undefined);
  if (lists.length === 0) {
    throw new SettingsError(`${locate([])}: There is no "mcpServers", "servers" or "mcp_servers".`);
  }
  const odd = lists.find((place) => !isObject(valueAt(place)));
  if (!odd) return lists;
  throw new SettingsError(`${locate(odd)}: The servers must be an object, with a name for each.`);
}

function isOff(entry: unknown): boolean {
  return getOwn(entry, "disabled") === true || getOwn(entry, "enabled") === false;
}

function readEntry({ valueAt, keysAt, locate }: SettingsDocument, place: Place): ReadEntry {
  const result = entrySchema.safeParse(valueAt(place));
  if (result.success) return { written: result.data, unusedKeys: unusedKeysOf(keysAt(place)) };
  const [issue] = result.error.issues;
  const inside = (issue?.path ?? []).filter((step) => typeof step !== "symbol");
  const path = [place.at(-1), ...inside].join(".");
  return `${locate([...place, ...inside])}: ${path}: ${issue?.message}`;
}
