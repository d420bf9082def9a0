import { createHash, randomBytes } from "node:crypto";
import { chmodSync, linkSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { getOwn, jsonIn } from "@factgate/path/internal";
import { Failure, hasCode } from "../failure.js";
import {
  damaged,
  IGNORE_ALL,
  IGNORE_FILE,
  isKeyDraft,
  isSegment,
  KEY_FILE,
  namesIn,
  newName,
  syncFolder,
  unlessMissing,
  writeDurably,
} from "./folder.js";

const FORMAT = 1;
const OWNER_ONLY = 0o700;
/** What a file manager or a file system puts into a folder unasked. */
const LITTER = [".DS_Store", "Thumbs.db", "desktop.ini", "lost+found"];

/** The key of the state in a folder, or nothing if the folder is empty. Throws for any other folder. */
export function readKey(folder: string): string | undefined {
  // Listed first: the key is older than every segment, so a segment that is listed has its key.
  const names = namesIn(folder).filter((name) => !isKeyDraft(name) && !LITTER.includes(name));
  const text = unlessMissing(() => readFileSync(join(folder, KEY_FILE), "utf8"));
  if (text !== undefined) return keyIn(text);
  if (names.some(isSegment) || names.includes(KEY_FILE)) throw damaged(KEY_FILE);
  if (names.length === 0) return undefined;
  throw new Failure(
    "invalid_state",
    "This folder holds other files, and no state. Name a new or an empty one.",
  );
}

/** Makes the state if there is none. */
export function ensureKey(folder: string): string {
  const key = readKey(folder) ?? createKey(folder);
  chmodSync(folder, OWNER_ONLY);
  return key;
}

/** A link appears whole and replaces nothing, so processes that start together get one key. */
function createKey(folder: string): string {
  mkdirSync(folder, { recursive: true, mode: OWNER_ONLY });
  const key = randomBytes(32).toString("hex");
  const draft = join(folder, newName("draft"));
  try {
    writeDurably(draft, `${JSON.stringify({ format: FORMAT, key, check: checkOf(key) })}\n`, "wx");
    linkSync(draft, join(folder, KEY_FILE));
    writeDurably(join(folder, IGNORE_FILE), IGNORE_ALL, "wx");
  } catch (error) {
    if (!hasCode(error) || error.code !== "EEXIST") throw error;
  } finally {
    rmSync(draft, { force: true });
  }
  syncFolder(folder);
  return keyIn(readFileSync(join(folder, KEY_FILE), "utf8"));
}

function keyIn(text: string): string {
  const content = jsonIn(text);
  const format = getOwn(content, "format");
  if (typeof format === "number" && format > FORMAT) {
    throw new Failure("invalid_state", "This state is from a later release. Upgrade factgate.");
  }
  const key = getOwn(content, "key");
  const isWhole = typeof key === "string" && getOwn(content, "check") === checkOf(key);
  if (format !== FORMAT || !isWhole) throw damaged(KEY_FILE);
  return key;
}

function checkOf(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 8);
}
