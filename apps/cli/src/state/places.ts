import { createHash } from "node:crypto";
import { lstatSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { namesIn, unlessMissing } from "./folder.js";

/** The value of `--state` that keeps nothing. */
export const NONE = "none";

/** The default state for a settings file or a working folder. */
export function defaultFolderFor(owner: string): string {
  const path = unlessMissing(() => realpathSync(owner)) ?? resolve(owner);
  return join(root(), createHash("sha256").update(path).digest("hex").slice(0, 16));
}

export function defaultFolders(): string[] {
  return namesIn(root())
    .filter((name) => /^[\da-f]{16}$/.test(name))
    .map((name) => join(root(), name))
    .filter((folder) => lstatSync(folder, { throwIfNoEntry: false })?.isDirectory());
}

function root(): string {
  return join(stateHome(), "factgate");
}

function stateHome(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return XDG_STATE_HOME;
  if (process.platform === "win32") return LOCALAPPDATA || join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  return join(homedir(), ".local", "state");
}
