import type { JsonValue } from "@factgate/path";
import { randomId } from "../random-id.js";
import { findHandleLooks, type Handle, identityOf, idIn, printHandle } from "./handle.js";
import { HandleTable } from "./handle-table.js";
import type { KnownText } from "./known-texts.js";
import { noteOrigin, type Origin } from "./origin.js";
import type { TextIndex } from "./text-index.js";

type Wanted = Pick<Handle, "kind" | "value" | "spelling" | "madeBy">;

/**
 * The handles of one reply. Those that it makes join the conversation's only if they turn out to be
 * in what is kept, so that a value which a limit cut away is not stored either.
 */
export class ReplyHandles {
  readonly #table: HandleTable;
  #draft: HandleTable | undefined;
  /** The ids of those whose values this reply holds. */
  readonly #used = new Set<string>();

  constructor(table: HandleTable) {
    this.#table = table;
  }

  /** The texts that are hidden wherever they turn up. */
  get indexes(): TextIndex<KnownText>[] {
    return [this.#table.knownTexts, ...(this.#draft ? [this.#draft.knownTexts] : [])].filter(
      ({ size }) => size > 0,
    );
  }

  /** How many texts this reply has added to those. */
  get learnedCount(): number {
    return this.#draft?.knownTexts.size ?? 0;
  }

  known(text: string): KnownText | undefined {
    const [earlier, own] = [this.#table.knownTexts.get(text), this.#draft?.knownTexts.get(text)];
    return earlier && (earlier.owner.madeBy !== "pattern" || !own) ? earlier : own;
  }

  isHandle(printed: string): boolean {
    return (this.#table.printedAs(printed) ?? this.#draft?.printedAs(printed)) !== undefined;
  }

  /** The handle for a value, as it is printed. */
  take(wanted: Wanted): string {
    const identity = identityOf(wanted);
    const handle =
      this.#draft?.withIdentity(identity) ??
      this.#table.withIdentity(identity) ??
      this.#make(wanted);
    this.#used.add(handle.id);
    if (wanted.madeBy === "field" && handle.madeBy !== "field") {
      this.#draftTable().add({ ...handle, madeBy: "field" });
    }
    return printHandle(handle);
  }

  /** Keeps the handles that stand in a text, and says how many there are. */
  keep(text: string, origin?: Origin): number {
    if (this.#used.size === 0) return 0;
    const ids = new Set(findHandleLooks(text).map((look) => idIn(look.text)));
    const handles = [...ids]
      .filter((id) => this.#used.has(id))
      .flatMap((id) => this.#settle(id) ?? []);
    for (const handle of handles) {
      if (origin && handle.madeBy === "pattern") noteOrigin(handle, origin);
    }
    return handles.length;
  }

  #settle(id: string): Handle | undefined {
    const drafted = this.#draft?.withId(id);
    if (!drafted) return this.#table.withId(id);
    // A copy, since a slice of a reply would keep all of the reply in memory.
    const handle: Handle = JSON.parse(JSON.stringify(drafted));
    this.#table.add(handle);
    return handle;
  }

  #make(wanted: Wanted): Handle {
    const draft = this.#draftTable();
    const id = randomId((one) => (this.#table.withId(one) ?? draft.withId(one)) !== undefined);
    const handle = { id, ...wanted, servers: [], files: [], sentTo: [] };
    draft.add(handle);
    return handle;
  }

  #draftTable(): HandleTable {
    this.#draft ??= new HandleTable(Infinity);
    return this.#draft;
  }
}

export function spellingOf(value: JsonValue): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
