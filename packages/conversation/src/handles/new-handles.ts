import { findHandleLooks, SECRET } from "@factgate/detect/internal";
import type { Source } from "../source.js";
import { type Handle, type Hidden, identityOf, printHandle } from "./handle.js";
import type { HandleTable } from "./handle-table.js";

const MAX_SOURCES = 100;

/**
 * The handles of one reply or text. Those that it makes join the conversation's only if they turn out
 * to be in what is kept, so that a value which a limit cut away is not stored either.
 */
export class NewHandles {
  readonly #table: HandleTable;
  readonly #byIdentity = new Map<string, Handle>();
  readonly #byPrinted = new Map<string, Handle>();
  readonly #spellings = new Map<string, string>();

  constructor(table: HandleTable) {
    this.#table = table;
  }

  isHandle(printed: string): boolean {
    return this.#table.printedAs(printed) !== undefined;
  }

  /** The handle for one spelling of a value, as it is printed. */
  take({ kind, value, madeBy, isGuess: guessed }: Hidden, spelling: string): string {
    const isGuess = (guessed && kind !== SECRET) || undefined;
    const wanted = { kind, value, spelling, madeBy, isGuess };
    const identity = identityOf(wanted);
    const known = this.#byIdentity.get(identity) ?? this.#table.withIdentity(identity);
    const handle = known ? stricterOf(known, wanted) : this.#make(wanted);
    const printed = printHandle(handle);
    this.#byIdentity.set(identity, handle);
    this.#byPrinted.set(printed, handle);
    return printed;
  }

  /** Keeps the handles that stand in a text, and gives them. */
  keep(text: string, source?: Source): Handle[] {
    if (this.#byPrinted.size === 0) return [];
    const looks = new Set(findHandleLooks(text).map((look) => look.text));
    const handles = [...looks]
      .flatMap((printed) => this.#byPrinted.get(printed) ?? [])
      .map((one) => this.#settle(one));
    if (source) for (const handle of handles) this.#noteSource(handle, source);
    this.#table.persist(handles);
    return handles;
  }

  #settle(taken: Handle): Handle {
    if (this.#table.printedAs(printHandle(taken)) === taken) return taken;
    // A copy, since a slice of a reply would keep all of the reply in memory.
    const handle: Handle = JSON.parse(JSON.stringify(taken));
    this.#table.add(handle);
    return handle;
  }

  #make(wanted: Hidden & { spelling: string }): Handle {
    for (let attempt = 0; ; attempt++) {
      const id = this.#table.idOf(wanted.spelling, attempt);
      const holder = this.#spellings.get(id) ?? this.#table.spellingWith(id) ?? wanted.spelling;
      // The number 7 and the text "7" have one spelling, but under one kind cannot have one handle.
      const printed = printHandle({ kind: wanted.kind, id });
      const isTaken = this.#byPrinted.has(printed) || this.isHandle(printed);
      if (holder !== wanted.spelling || isTaken) continue;
      this.#spellings.set(id, holder);
      return { id, ...wanted, sources: [], sentTo: [] };
    }
  }

  #noteSource(handle: Handle, source: Source): void {
    if (source.from !== "tool") this.#table.hasPlain = true;
    else if (this.#onlyRepeats(handle, source.server)) return;
    const { sources } = handle;
    const isNoted = sources.some((known) => JSON.stringify(known) === JSON.stringify(source));
    if (!isNoted && sources.push(source) > MAX_SOURCES) sources.shift();
  }

  /** A server that was sent a value does not become its source, or one approval would hold for good. */
  #onlyRepeats(handle: Handle, server: string): boolean {
    return this.#table.siblingsOf(handle).some(({ lentTo }) => lentTo?.includes(server));
  }
}

function stricterOf(known: Handle, wanted: Hidden): Handle {
  const isStricter = known.isGuess
    ? !wanted.isGuess
    : wanted.madeBy === "field" && known.madeBy !== "field";
  return isStricter ? { ...known, ...wanted } : known;
}
