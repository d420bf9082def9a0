import { idsUnder, randomKey } from "./handles/handle-id.js";
import { HandleTable } from "./handles/handle-table.js";
import { History } from "./history.js";
import type { Settings } from "./options.js";
import { restore } from "./saved.js";

/** All that one conversation is set to do, and all that it has seen. */
export interface Memory {
  readonly settings: Settings;
  readonly handles: HandleTable;
  readonly history: History;
  /** The key of its handles, if it made that itself. */
  readonly ownKey: string | undefined;
  /** The ids and names of the tools that a wrapper guards. */
  readonly claimed: Set<string>;
}

export function startMemory(settings: Settings, given?: unknown): Memory {
  const saved = given === undefined ? undefined : restore(given);
  const key = settings.key ?? saved?.key ?? randomKey();
  const handles = new HandleTable({ idOf: idsUnder(key), store: settings.store });
  const history = new History(settings.maxKeptBytes);
  for (const handle of saved?.handles ?? []) handles.add(handle);
  for (const { size, ...turn } of saved?.turns ?? []) history.add(turn, size);
  const ownKey = settings.key === undefined ? String(key) : undefined;
  return { settings, handles, history, ownKey, claimed: new Set() };
}

export function forkMemory(memory: Memory, sharesHandles: boolean): Memory {
  const { settings, handles } = memory;
  return {
    ...memory,
    handles: sharesHandles
      ? handles
      : new HandleTable({ idOf: handles.idOf, store: settings.store }),
    history: new History(settings.maxKeptBytes),
    claimed: new Set(),
  };
}
