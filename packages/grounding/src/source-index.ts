import { parsePath } from "@factgate/path";
import type { Entry } from "./evidence.js";
import { LeafIndex } from "./leaf-index.js";
import { leavesAt, leavesOf } from "./leaves.js";

/** The evidence from one source: all its data, and each fact that a rule has asked for. */
export class SourceIndex {
  readonly data = new LeafIndex((item) => leavesOf(item.data));
  readonly #entries = new Set<Entry>();
  readonly #facts = new Map<string, LeafIndex>();

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  add(entry: Entry): void {
    this.#entries.add(entry);
    for (const index of [this.data, ...this.#facts.values()]) index.add(entry);
  }

  remove(entry: Entry): void {
    this.#entries.delete(entry);
    for (const index of [this.data, ...this.#facts.values()]) index.remove(entry);
  }

  fact(name: string): LeafIndex {
    const known = this.#facts.get(name);
    if (known) return known;
    const path = parsePath(name);
    const index = new LeafIndex((item) => leavesAt(item.data, path), this.#entries);
    this.#facts.set(name, index);
    return index;
  }
}
