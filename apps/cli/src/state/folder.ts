// The files of a state: one that holds the key, any number of segments, and logins.
import { randomBytes } from "node:crypto";
import { closeSync, fsyncSync, openSync, readdirSync, writeFileSync } from "node:fs";
import { Failure, hasCode } from "../failure.js";

export const KEY_FILE = "factgate-state.json";
export const IGNORE_FILE = ".gitignore";
export const IGNORE_ALL =
  "# This is a state of factgate. It holds hidden values, and their key.\n*\n";

const OWNER_ONLY = 0o600;
const SEGMENT = /^[\da-f]{24}\.(?:open|sealed)$/;
const KEY_DRAFT = /^[\da-f]{24}\.draft$/;
const LOGIN_OR_LOCK = /^[\da-f]{24}\.login(?:\.lock)?$/;

export function newName(ending: "open" | "draft"): string {
  return `${randomBytes(12).toString("hex")}.${ending}`;
}

export function isSegment(name: string): boolean {
  return SEGMENT.test(name);
}

export function isOfLogin(name: string): boolean {
  return LOGIN_OR_LOCK.test(name);
}

export function isKeyDraft(name: string): boolean {
  return KEY_DRAFT.test(name);
}

/** A folder that does not exist is empty. */
export function namesIn(folder: string): string[] {
  return unlessMissing(() => readdirSync(folder)) ?? [];
}

/** Another process may move or delete a file at any moment. */
export function unlessMissing<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (hasCode(error) && error.code === "ENOENT") return undefined;
    throw error;
  }
}

export function writeDurably(file: string, data: string | Buffer, flags: "wx" | number): void {
  const descriptor = openSync(file, flags, OWNER_ONLY);
  try {
    writeFileSync(descriptor, data);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Makes the names of new files outlast a power cut. Windows cannot open a folder for that. */
export function syncFolder(folder: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function damaged(name: string): Failure {
  return new Failure(
    "invalid_state",
    `This state is damaged at ${name}, and was left as it is. Restore it, or delete it with factgate forget --state.`,
  );
}
