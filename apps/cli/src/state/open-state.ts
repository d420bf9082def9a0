import type { Handle, HandleStore } from "@factgate/conversation/internal";
import type { JsonValue } from "@factgate/path";
import { Failure, failureIn } from "../failure.js";
import { Contents } from "./contents.js";
import { addsTo, copyOf, type Entry, nameOfHandle, nameOfNote } from "./entries.js";
import { Journal } from "./journal.js";
import { ensureKey, readKey } from "./key-file.js";
import { deriveKey } from "./record.js";

/** Small values that last as handles do. To read one is to use it. */
export interface Notes {
  get(id: string): JsonValue | undefined;
  set(id: string, note: JsonValue): void;
}

/** What the commands keep. `key` and `store` are options of `createConversation`. */
export interface State {
  readonly key?: string;
  readonly store?: HandleStore;
  readonly notes: Notes;
}

/** Opens the state in a folder, or makes it. Every failure, now or later, names the folder. */
export function openState(folder: string, now: () => number = Date.now): Required<State> {
  const key = within(folder, () => ensureKey(folder));
  const contents = new Contents(new Journal(folder, key), now);
  const upToDate = <Value>(work: () => Value): Value =>
    within(folder, () => {
      contents.catchUp();
      return work();
    });
  upToDate(() => contents.tidy());
  return {
    key: deriveKey(key, "handles").toString("hex"),
    store: {
      read: () => upToDate(() => handlesIn(contents.takeNews())),
      write: (handles) => upToDate(() => writeHandles(contents, handles)),
    },
    notes: {
      get: (id) => upToDate(() => readNote(contents, id)),
      set: (id, note) => upToDate(() => writeNote(contents, id, note)),
    },
  };
}

/** Keeps nothing beyond this process. */
export function noState(): State {
  const notes = new Map<string, JsonValue>();
  return {
    notes: {
      get: (id) => structuredClone(notes.get(id)),
      set: (id, note) => void notes.set(id, structuredClone(note)),
    },
  };
}

/** The handles of the state in a folder, if it has one. It changes nothing. */
export function readHandles(folder: string, now: () => number = Date.now): Handle[] | undefined {
  return within(folder, () => {
    const key = readKey(folder);
    if (key === undefined) return undefined;
    const contents = new Contents(new Journal(folder, key), now);
    contents.catchUp();
    return handlesIn(contents.takeNews());
  });
}

function handlesIn(entries: readonly Entry[]): Handle[] {
  return entries.flatMap((entry) => ("handle" in entry ? copyOf(entry.handle) : []));
}

function writeHandles(contents: Contents, handles: readonly Handle[]): void {
  const due = handles.flatMap((handle) => {
    const stored = contents.get(nameOfHandle(handle));
    if (stored && "handle" in stored) {
      if (stored.handle.spelling !== handle.spelling) {
        throw new Failure("invalid_state", "Another process has just taken a handle. Try again.");
      }
      if (contents.isFresh(stored) && !addsTo(stored.handle, handle)) return [];
    }
    return { at: contents.timeAfter(stored), handle: copyOf(handle) };
  });
  contents.add(due);
}

function readNote(contents: Contents, id: string): JsonValue | undefined {
  const stored = contents.get(nameOfNote(id));
  if (!stored || !("note" in stored)) return undefined;
  if (!contents.isFresh(stored)) writeNote(contents, id, stored.note);
  return structuredClone(stored.note);
}

function writeNote(contents: Contents, id: string, note: JsonValue): void {
  const at = contents.timeAfter(contents.get(nameOfNote(id)));
  contents.add([{ at, id, note: structuredClone(note) }]);
}

function within<Value>(folder: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw failureIn(folder, error);
  }
}
