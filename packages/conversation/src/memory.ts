import { HandleTable } from "./handles/handle-table.js";
import { History } from "./history.js";
import { type ConversationOptions, type Settings, settingsOf } from "./options.js";
import { restore } from "./saved.js";

/** All that one conversation is set to do, and all that it has seen. */
export interface Memory {
  readonly settings: Settings;
  readonly handles: HandleTable;
  readonly history: History;
}

export function startMemory(options: ConversationOptions): Memory {
  const settings = settingsOf(options);
  const [handles, history] = [new HandleTable(), new History(settings.maxKeptBytes)];
  if (options.saved !== undefined) {
    const saved = restore(options.saved);
    for (const handle of saved.handles) handles.add(handle);
    for (const { size, ...turn } of saved.turns) history.add(turn, size);
  }
  return { settings, handles, history };
}
