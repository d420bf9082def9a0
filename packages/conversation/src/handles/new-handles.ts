import { findHandleLooks, SECRET } from "@factgate/detect/internal";
import { randomId } from "../random-id.js";
import type { Source } from "../source.js";
import { type Handle, type Hidden, identityOf, idIn, printHandle } from "./handle.js";
import type { HandleTable } from "./handle-table.js";

const MAX_SOURCES = 100;

/**
 * The handles of one reply or text. Those that it makes join the conversation's only if they turn out to be
 * in what is kept, so that a value which a limit cut away is not stored either.
 */
export class NewHandles {
  readonly #table: HandleTable;
  readonly #byIdentity = new Map<string, Handle>();
  readonly #byId = new Map<string, Handle>();

  constructor(table: HandleTable) {
    this.#table = table;
  }

  isHandle(printed: string): boolean {
    return this.#table.printedAs(printed) !== undefined;
  }

  /** The handle for one spelling of a value, as it is printed. */
  take({ kind, value, madeBy, isGuess }: Hidden, spelling: string): string {
    const wanted = {
      kind,
      value,
      spelling,
      madeBy,
      isGuess: (isGuess && kind !== SECRET) || undefined,
    };
    const identity = identityOf(wanted);
    const known = this.#byIdentity.get(identity) ?? this.#table.withIdentity(identity);
    const isStricter =
      known && (known.isGuess ? !isGuess : madeBy === "field" && known.madeBy !== "field");
    const handle = isStricter ? { ...known, ...wanted } : (known ?? this.#make(wanted));
    this.#byIdentity.set(identity, handle);
    this.#byId.set(handle.id, handle);
    return printHandle(handle);
  }

  /** Keeps the handles that stand in a text, and says how many there are. */
  keep(text: string, source?: Source): number {
    if (this.#byId.size === 0) return 0;
    const ids = new Set(findHandleLooks(text).map((look) => idIn(look.text)));
    const handles = [...ids]
      .flatMap((id) => this.#byId.get(id) ?? [])
      .map((one) => this.#settle(one));
    if (source) for (const handle of handles) noteSource(handle, source);
    return handles.length;
  }

  #settle(taken: Handle): Handle {
    if (this.#table.withId(taken.id) === taken) return taken;
    // A copy, since a slice of a reply would keep all of the reply in memory.
    const handle: Handle = JSON.parse(JSON.stringify(taken));
    this.#table.add(handle);
    return handle;
  }

  #make(wanted: Hidden & { spelling: string }): Handle {
    const id = randomId((one) => this.#byId.has(one) || this.#table.withId(one) !== undefined);
    return { id, ...wanted, sources: [], sentTo: [] };
  }
}

function noteSource({ sources }: Handle, source: Source): void {
  const isNoted = sources.some((known) => JSON.stringify(known) === JSON.stringify(source));
  if (!isNoted && sources.push(source) > MAX_SOURCES) sources.shift();
}
