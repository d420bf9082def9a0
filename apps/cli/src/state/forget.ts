import { readFileSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure, hasCode, withFile } from "../failure.js";
import { counted, print } from "../terminal.js";
import {
  IGNORE_ALL,
  IGNORE_FILE,
  isKeyDraft,
  isOfLogin,
  isSegment,
  KEY_FILE,
  namesIn,
} from "./folder.js";
import { defaultFolders, NONE } from "./places.js";

export async function forget({ state }: { state?: string }): Promise<void> {
  const named = state === undefined || state === NONE ? [] : [state];
  let count = 0;
  for (const folder of state === undefined ? defaultFolders() : named) {
    if (await withFile(folder, async () => deleteState(folder))) count += 1;
    else if (state !== undefined && namesIn(folder).length > 0) {
      throw new Failure("invalid_state", `${folder}: This is no state, so nothing was deleted.`);
    }
  }
  await print(`Deleted ${counted(count, "state")}.`);
}

/** Deletes a state's own files, even damaged ones, and the folder if it holds nothing else. */
function deleteState(folder: string): boolean {
  const names = namesIn(folder);
  if (!names.includes(KEY_FILE) && !names.some(isSegment) && !names.some(isOfLogin)) return false;
  // The key goes last, so that what an interruption leaves is still a state.
  const own = names.filter((name) => isSegment(name) || isKeyDraft(name) || isOfLogin(name));
  if (
    names.includes(IGNORE_FILE) &&
    readFileSync(join(folder, IGNORE_FILE), "utf8") === IGNORE_ALL
  ) {
    own.push(IGNORE_FILE);
  }
  for (const name of [...own, KEY_FILE]) {
    rmSync(join(folder, name), { force: true, recursive: isOfLogin(name) });
  }
  try {
    rmdirSync(folder);
  } catch (error) {
    // It holds other files, or is a link or a mount point.
    if (!hasCode(error)) throw error;
  }
  return true;
}
