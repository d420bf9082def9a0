import { fold } from "@factgate/detect/internal";
import { isObject } from "@factgate/path/internal";
import { ConversationError } from "../errors.js";
import { toJsonText } from "../json-copy.js";
import { createKnownValues, type Handle, identityOf, printHandle, spellingOf } from "./handle.js";
import { type IdOf, idsUnder, randomKey } from "./handle-id.js";
import type { HandleStore } from "./handle-store.js";

interface TableOptions {
  readonly idOf?: IdOf;
  readonly store?: HandleStore | undefined;
  readonly limit?: number;
}

const MAX_HANDLES = 1_000_000;

/** A set of handles. Past its limit the oldest are forgotten, and are then unknown. */
export class HandleTable {
  readonly known = createKnownValues();
  readonly idOf: IdOf;
  /** How often a handle was added. */
  changes = 0;
  /** Whether there has been a handle that may go to any tool. */
  hasPlain = false;
  readonly #byPrinted = new Map<string, Handle>();
  readonly #byIdentity = new Map<string, Handle>();
  readonly #byFoldedValue = new Map<string, Handle[]>();
  readonly #spellings = new Map<string, string>();
  /** By tool id, the printed handles whose values that tool was given. */
  readonly #sent = new Map<string, Set<string>>();
  readonly #store: HandleStore | undefined;
  readonly #limit: number;
  #hasObjects = false;
  /** Kept, since a new iterator would step over every entry that has been deleted. */
  #oldest: Iterator<Handle, undefined> | undefined;

  constructor({ idOf = idsUnder(randomKey()), store, limit = MAX_HANDLES }: TableOptions = {}) {
    this.idOf = idOf;
    this.#store = store;
    this.#limit = limit;
  }

  /** Oldest first. */
  all(): Handle[] {
    return [...this.#byPrinted.values()];
  }

  /** The handle that is printed so, kind and all. */
  printedAs(printed: string): Handle | undefined {
    return this.#byPrinted.get(printed);
  }

  /** The spelling that has these six characters, under any kind. */
  spellingWith(id: string): string | undefined {
    return this.#spellings.get(id);
  }

  withIdentity(identity: string): Handle | undefined {
    return this.#byIdentity.get(identity);
  }

  /** The handles of just this value, oldest first. */
  withValue(value: unknown): Handle[] {
    const isScalar = typeof value === "string" || typeof value === "number";
    if (!isScalar && !(this.#hasObjects && isObject(value))) return [];
    const json = toJsonText(value);
    const alike = this.#byFoldedValue.get(fold(isScalar ? String(value) : json)) ?? [];
    return alike.filter((handle) => JSON.stringify(handle.value) === json);
  }

  /** The handles of a handle's value under any kind and in any spelling, itself too. */
  siblingsOf(handle: Handle): readonly Handle[] {
    return this.#byFoldedValue.get(foldedValueOf(handle)) ?? [];
  }

  /** The handles whose values a tool has been given. */
  sentTo(toolId: string): Handle[] {
    return [...(this.#sent.get(toolId) ?? [])].flatMap((one) => this.#byPrinted.get(one) ?? []);
  }

  noteSent(handle: Handle, toolId: string): void {
    if (!handle.sentTo.includes(toolId)) handle.sentTo.push(toolId);
    this.#sent.set(toolId, (this.#sent.get(toolId) ?? new Set()).add(printHandle(handle)));
  }

  /** Takes the place of one that is printed alike. */
  add(handle: Handle): void {
    for (const toolId of handle.sentTo) this.noteSent(handle, toolId);
    this.changes += 1;
    this.#hasObjects ||= isObject(handle.value);
    this.hasPlain ||= handle.isGuess || handle.sources.some(({ from }) => from !== "tool");
    const [printed, key] = [printHandle(handle), foldedValueOf(handle)];
    const siblings = this.#byFoldedValue.get(key) ?? [];
    const earlier = this.#byPrinted.get(printed);
    if (earlier) siblings.splice(siblings.indexOf(earlier), 1, handle);
    else siblings.push(handle);
    this.#byFoldedValue.set(key, siblings);
    this.#byPrinted.set(printed, handle);
    this.#byIdentity.set(identityOf(handle), handle);
    this.#spellings.set(handle.id, handle.spelling);
    this.known.learn(handle);
    if (this.#byPrinted.size > this.#limit) this.#forgetOldest();
  }

  /** Takes in what other processes have hidden. */
  refresh(): void {
    for (const handle of this.#withStore((store) => [...store.read()]) ?? []) {
      const earlier = this.#byPrinted.get(printHandle(handle));
      // A handle once given never changes.
      if (!earlier || earlier.spelling === handle.spelling) this.add(handle);
    }
  }

  /** Must succeed before any of these is shown, or a restart would lose it. */
  persist(handles: readonly Handle[]): void {
    if (handles.length > 0) this.#withStore((store) => store.write(handles));
  }

  #withStore<Result>(use: (store: HandleStore) => Result): Result | undefined {
    try {
      return this.#store && use(this.#store);
    } catch {
      const message = "The state in which handles are kept could not be read or written.";
      throw new ConversationError("state_failed", message);
    }
  }

  #forgetOldest(): void {
    this.#oldest ??= this.#byPrinted.values();
    const handle = this.#oldest.next().value;
    if (!handle) return;
    const printed = printHandle(handle);
    this.#byPrinted.delete(printed);
    this.#byIdentity.delete(identityOf(handle));
    for (const toolId of handle.sentTo) this.#sent.get(toolId)?.delete(printed);
    const siblings = this.siblingsOf(handle).filter((one) => one !== handle);
    if (siblings.length > 0) this.#byFoldedValue.set(foldedValueOf(handle), siblings);
    else this.#byFoldedValue.delete(foldedValueOf(handle));
    if (!siblings.some(({ id }) => id === handle.id)) this.#spellings.delete(handle.id);
    this.known.forget(handle);
    for (const sibling of siblings) this.known.learn(sibling);
  }
}

const foldedValueOf = ({ value }: Handle): string => fold(spellingOf(value));
