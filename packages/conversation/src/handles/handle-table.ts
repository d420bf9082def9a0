import { fold } from "@factgate/detect/internal";
import { isObject } from "@factgate/path/internal";
import { toJsonText } from "../json-copy.js";
import {
  createKnownValues,
  type Handle,
  identityOf,
  idIn,
  printHandle,
  spellingOf,
} from "./handle.js";

const MAX_HANDLES = 1_000_000;

/** A set of handles. Past its limit the oldest are forgotten, and are then unknown. */
export class HandleTable {
  readonly known = createKnownValues();
  /** How often a handle was added. */
  changes = 0;
  readonly #byId = new Map<string, Handle>();
  readonly #byIdentity = new Map<string, Handle>();
  readonly #byFoldedValue = new Map<string, Handle[]>();
  #hasObjects = false;
  /** By tool id, the ids of the handles whose values that tool was given. */
  readonly #sent = new Map<string, Set<string>>();
  readonly #limit: number;
  /** Kept, since a new iterator would step over every entry that has been deleted. */
  #oldest: Iterator<Handle, undefined> | undefined;

  constructor(limit = MAX_HANDLES) {
    this.#limit = limit;
  }

  /** Oldest first. */
  all(): Handle[] {
    return [...this.#byId.values()];
  }

  withId(id: string): Handle | undefined {
    return this.#byId.get(id);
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
  siblingsOf({ value }: Handle): readonly Handle[] {
    return this.#byFoldedValue.get(fold(spellingOf(value))) ?? [];
  }

  /** The handle that is printed so, kind and all. */
  printedAs(printed: string): Handle | undefined {
    const handle = this.#byId.get(idIn(printed));
    return handle && printHandle(handle) === printed ? handle : undefined;
  }

  /** The handles whose values a tool has been given. */
  sentTo(toolId: string): Handle[] {
    return [...(this.#sent.get(toolId) ?? [])].flatMap((id) => this.#byId.get(id) ?? []);
  }

  noteSent(handle: Handle, toolId: string): void {
    if (!handle.sentTo.includes(toolId)) handle.sentTo.push(toolId);
    this.#sent.set(toolId, (this.#sent.get(toolId) ?? new Set()).add(handle.id));
  }

  add(handle: Handle): void {
    for (const toolId of handle.sentTo) this.noteSent(handle, toolId);
    this.changes += 1;
    this.#hasObjects ||= isObject(handle.value);
    const key = fold(spellingOf(handle.value));
    const siblings = this.#byFoldedValue.get(key) ?? [];
    const earlier = this.#byId.get(handle.id);
    if (earlier) siblings.splice(siblings.indexOf(earlier), 1, handle);
    else siblings.push(handle);
    this.#byFoldedValue.set(key, siblings);
    this.#byId.set(handle.id, handle);
    this.#byIdentity.set(identityOf(handle), handle);
    this.known.learn(handle);
    if (this.#byId.size > this.#limit) this.#forgetOldest();
  }

  #forgetOldest(): void {
    this.#oldest ??= this.#byId.values();
    const handle = this.#oldest.next().value;
    if (!handle) return;
    this.#byId.delete(handle.id);
    this.#byIdentity.delete(identityOf(handle));
    for (const toolId of handle.sentTo) this.#sent.get(toolId)?.delete(handle.id);
    const key = fold(spellingOf(handle.value));
    const siblings = this.siblingsOf(handle).filter((one) => one !== handle);
    if (siblings.length > 0) this.#byFoldedValue.set(key, siblings);
    else this.#byFoldedValue.delete(key);
    this.known.forget(handle);
    for (const sibling of siblings) this.known.learn(sibling);
  }
}
