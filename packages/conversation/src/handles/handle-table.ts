import { KnownTexts } from "@factgate/detect";
import { type Handle, identityOf, idIn, printHandle } from "./handle.js";
import { forgetTexts, type KnownText, learnTexts } from "./known-texts.js";

const MAX_HANDLES = 1_000_000;

/** A set of handles. Past its limit the oldest are forgotten, and are then unknown. */
export class HandleTable {
  readonly knownTexts = new KnownTexts<KnownText>();
  readonly #byId = new Map<string, Handle>();
  readonly #byIdentity = new Map<string, Handle>();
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
    this.#byId.set(handle.id, handle);
    this.#byIdentity.set(identityOf(handle), handle);
    learnTexts(this.knownTexts, handle);
    if (this.#byId.size > this.#limit) this.#forgetOldest();
  }

  #forgetOldest(): void {
    this.#oldest ??= this.#byId.values();
    const handle = this.#oldest.next().value;
    if (!handle) return;
    this.#byId.delete(handle.id);
    this.#byIdentity.delete(identityOf(handle));
    for (const toolId of handle.sentTo) this.#sent.get(toolId)?.delete(handle.id);
    forgetTexts(this.knownTexts, handle);
  }
}
