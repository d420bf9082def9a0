import { type Handle, identityOf, idIn, printHandle } from "./handle.js";
import { forgetTexts, type KnownText, learnTexts } from "./known-texts.js";
import { TextIndex } from "./text-index.js";

const MAX_HANDLES = 1_000_000;

/** A set of handles. Past its limit the oldest are forgotten, and are then unknown. */
export class HandleTable {
  readonly knownTexts = new TextIndex<KnownText>();
  readonly #byId = new Map<string, Handle>();
  readonly #byIdentity = new Map<string, Handle>();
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

  hasSent(id: string): boolean {
    return this.#sent.has(id);
  }

  /** The handles whose values a tool has been given. */
  sentTo(id: string): Handle[] {
    return [...(this.#sent.get(id) ?? [])].flatMap((one) => this.#byId.get(one) ?? []);
  }

  noteSent(handle: Handle, id: string): void {
    if (!handle.sentTo.includes(id)) handle.sentTo.push(id);
    this.#sent.set(id, (this.#sent.get(id) ?? new Set()).add(handle.id));
  }

  add(handle: Handle): void {
    for (const id of handle.sentTo) this.noteSent(handle, id);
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
    for (const id of handle.sentTo) this.#sent.get(id)?.delete(handle.id);
    forgetTexts(this.knownTexts, handle);
  }
}
