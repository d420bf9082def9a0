import { conceal } from "../handles/conceal.js";
import type { HandleTable } from "../handles/handle-table.js";
import { toJsonText } from "../json-copy.js";

/** More calls than this are not open at once, and what is missed is still concealed. */
const MAX_REMEMBERED = 256;

/** Gives the arguments that a tool got back as the model wrote them, with handles for values. */
export class AdmittedCalls {
  readonly #written = new Map<string, string>();
  readonly #handles: HandleTable;

  constructor(handles: HandleTable) {
    this.#handles = handles;
  }

  note(id: string, written: unknown, resolved: unknown): void {
    // Until a value has been put back for a tool, what it gets is what was written.
    if (!this.#handles.hasSent(id)) return;
    const key = `${id} ${toJsonText(resolved)}`;
    this.#written.delete(key);
    this.#written.set(key, toJsonText(written));
    if (this.#written.size > MAX_REMEMBERED) {
      this.#written.delete(this.#written.keys().next().value ?? key);
    }
  }

  /** In arguments that were changed since, any value that this tool was ever given counts as put back. */
  asWritten(id: string, given: unknown): unknown {
    if (given === undefined) return undefined;
    const json = toJsonText(given);
    if (!this.#handles.hasSent(id)) return JSON.parse(json);
    const written = this.#written.get(`${id} ${json}`);
    return written
      ? JSON.parse(written)
      : conceal(this.#handles, JSON.parse(json), this.#handles.sentTo(id));
  }
}
