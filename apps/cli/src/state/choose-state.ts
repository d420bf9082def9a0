import { statSync } from "node:fs";
import { join } from "node:path";
import { hasCode } from "../failure.js";
import { LIFE_MS } from "./entries.js";
import { isSegment, namesIn } from "./folder.js";
import { noState, openState, type State } from "./open-state.js";
import { defaultFolderFor, defaultFolders, NONE } from "./places.js";

/** The state that `--state` names, or the default one for a settings file or a working folder. */
export function chooseState(flag: string | undefined, owner: string, now = Date.now): State {
  if (flag === NONE) return noState();
  if (flag !== undefined) return openState(flag, now);
  const state = openState(defaultFolderFor(owner), now);
  for (const folder of defaultFolders()) expireIfAbandoned(folder, now);
  return state;
}

/** Values expire when their state is opened, and nobody opens that of a deleted project. */
function expireIfAbandoned(folder: string, now: () => number): void {
  try {
    const segments = namesIn(folder).filter(isSegment);
    const isOld = (name: string) => now() - statSync(join(folder, name)).mtimeMs > LIFE_MS;
    if (segments.length > 0 && segments.every(isOld)) openState(folder, now);
  } catch (error) {
    // A fault in another state is told to whoever uses that one.
    if (!hasCode(error)) throw error;
  }
}
