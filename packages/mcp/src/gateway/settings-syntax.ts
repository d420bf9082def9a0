import { getOwn } from "@factgate/path/internal";
import {
  findNodeAtLocation,
  getNodeValue,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { parse, TomlError } from "smol-toml";

/** Settings that cannot be used. The message has the file and the place, and no value. */
export class SettingsError extends Error {
  override readonly name = "SettingsError";
  readonly code = "invalid_settings";
}

export type Place = readonly (string | number)[];

/** A settings file, whatever its syntax. */
export interface SettingsDocument {
  readonly valueAt: (place: Place) => unknown;
  /** The keys of an object, with any that is written twice. */
  readonly keysAt: (place: Place) => string[];
  /** The file, with the line and column where they are known. */
  readonly locate: (place: Place) => string;
}

/** JSON with comments and trailing commas, as editors allow it. */
export function parseJsonSettings(text: string, file: string): SettingsDocument {
  const locateOffset = (offset = 0): string => {
    const lines = text.slice(0, offset).split("\n");
    return `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
  };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !root) {
    const cause = error ? ` (${printParseErrorCode(error.error)})` : "";
    throw new SettingsError(`${locateOffset(error?.offset)}: This is not JSON${cause}.`);
  }
  const nodeAt = (place: Place) => findNodeAtLocation(root, [...place]);
  const value: unknown = getNodeValue(root);
  return {
    valueAt: (place) => follow(value, place),
    keysAt: (place) => (nodeAt(place)?.children ?? []).map(({ children }) => children?.[0]?.value),
    locate: (place) => locateOffset(nodeAt(place)?.offset),
  };
}

export function parseTomlSettings(text: string, file: string): SettingsDocument {
  const value = parseToml(text, file);
  return {
    valueAt: (place) => follow(value, place),
    keysAt: (place) => Object.keys(follow(value, place) ?? {}),
    locate: () => file,
  };
}

function parseToml(text: string, file: string): unknown {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The lines after the first quote the file.
    const [cause] = error.message.split("\n");
    throw new SettingsError(`${file}:${error.line}:${error.column}: ${cause}.`);
  }
}

function follow(root: unknown, place: Place): unknown {
  return place.reduce((value, key) => getOwn(value, String(key)), root);
}
