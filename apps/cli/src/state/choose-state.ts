import { statSync } from "node:fs";
import { join } from "node:path";
import { hasCode } from "../failure.js";
import { printProblem } from "../terminal.js";
import { LIFE_MS } from "./entries.js";
import { isSegment, namesIn } from "./folder.js";
import { noState, openState, type State } from "./open-state.js";
import { defaultFolderFor, defaultFolders, NONE } from "./places.js";

/** The state that `--state` names, or the default one for a settings file or a working folder. */
export function chooseState(flag: string | undefined, owner: string, now = Date.now): State {
  if (flag === NONE) return noState();
  if (flag !== undefined) return reporting(openState(flag, now));
  const state = openState(defaultFolderFor(owner), now);
  for (const folder of defaultFolders()) expireIfAbandoned(folder, now);
  return reporting(state);
}

/** A conversation tells a model only that its store failed, so the user is told why, once. */
function reporting({ store, ...state }: Required<State>): State {
  const told = new Set<string>();
  function reported<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      if (hasCode(error) && !told.has(error.message)) {
        told.add(error.message);
        printProblem(error.message);
      }
      throw error;
    }
  }
  return {
    ...state,
    store: {
      read: () => reported(() => store.read()),
      write: (handles) => reported(() => store.write(handles)),
    },
  };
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
