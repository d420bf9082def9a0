import type { Entry } from "./evidence.js";
import { LeafIndex } from "./leaf-index.js";
import { type Leaf, leavesOf } from "./leaves.js";
import { foldLeaf, foldQuery, type Query } from "./query.js";

/** How an argument has a value: `mentions` or `embeds`. */
export type Has = (argument: Leaf, query: Query) => boolean;

/** What the model wrote in the arguments of its calls. */
export class Echoes {
  readonly #written = new LeafIndex((item) => leavesOf(item.arguments));
  readonly #folded = new WeakMap<Entry, Leaf[]>();

  add(entry: Entry): void {
    if (entry.item.arguments !== undefined) this.#written.add(entry);
  }

  remove(entry: Entry): void {
    this.#written.remove(entry);
  }

  /** The position of the first call whose arguments have a value, or `Infinity`. */
  firstWritten(query: Query, has: Has): number {
    const hit = this.#written.find(query, Infinity, ({ leaf }) => has(leaf, query));
    return hit?.entry.position ?? Infinity;
  }

  /** Makes a test of whether a reply's own arguments have a value, in any case of letters. */
  echoTest(query: Query, has: Has): (entry: Entry) => boolean {
    const folded = foldQuery(query);
    // A reply can have the value in many leaves, which are met one after another.
    let lastEcho: Entry | undefined;
    return (entry) => {
      if (entry === lastEcho) return true;
      if (!this.#foldedArguments(entry).some((leaf) => has(leaf, folded))) return false;
      lastEcho = entry;
      return true;
    };
  }

  #foldedArguments(entry: Entry): Leaf[] {
    const leaves = this.#folded.get(entry) ?? leavesOf(entry.item.arguments).map(foldLeaf);
    this.#folded.set(entry, leaves);
    return leaves;
  }
}
