import type { Entry, Evidence } from "./evidence.js";
import type { Leaf } from "./leaves.js";
import type { Query } from "./query.js";
import { forEachTerm } from "./tokens.js";

/** A leaf, and the item of evidence that it is in. */
export interface Hit {
  readonly entry: Entry;
  readonly leaf: Leaf;
}

/** Finds the few leaves that may hold a value. An entry is read at the first search after it came. */
export class LeafIndex {
  readonly #read: (item: Evidence) => Leaf[];
  readonly #unread: Set<Entry>;
  readonly #hitsByEntry = new Map<Entry, Hit[]>();
  /** Each list is in the order of events. Terms are numbers, as a substring would keep its text alive. */
  readonly #hitsByTerm = new Map<number, Hit[]>();

  constructor(read: (item: Evidence) => Leaf[], entries: Iterable<Entry> = []) {
    this.#read = read;
    this.#unread = new Set(entries);
  }

  add(entry: Entry): void {
    this.#unread.add(entry);
  }

  remove(entry: Entry): void {
    this.#unread.delete(entry);
    const terms = new Set<number>();
    for (const { leaf } of this.#hitsByEntry.get(entry) ?? []) {
      forEachTermOfLeaf(leaf, (term) => terms.add(term));
    }
    this.#hitsByEntry.delete(entry);

    for (const term of terms) {
      const hits = this.#hitsByTerm.get(term) ?? [];
      const start = hits.findIndex((hit) => hit.entry === entry);
      let end = start;
      while (hits[end]?.entry === entry) end++;
      hits.splice(start, end - start);
      if (hits.length === 0) this.#hitsByTerm.delete(term);
    }
  }

  /** The first hit before a position that passes a test, of those that have the query's rarest term. */
  find(query: Query, before: number, test: (hit: Hit) => boolean): Hit | undefined {
    for (const entry of this.#unread) this.#index(entry);
    for (const hit of this.#candidates(query)) {
      if (hit.entry.position >= before) break;
      if (test(hit)) return hit;
    }
    return undefined;
  }

  #candidates(query: Query): Iterable<Hit> {
    let rarest: Hit[] | undefined;
    forEachTerm(query.text, (term) => {
      const hits = this.#hitsByTerm.get(term) ?? [];
      if (!rarest || hits.length < rarest.length) rarest = hits;
    });
    // A value of punctuation alone has no term.
    return rarest ?? this.#allHits();
  }

  *#allHits(): Generator<Hit> {
    for (const hits of this.#hitsByEntry.values()) yield* hits;
  }

  #index(entry: Entry): void {
    const hits = this.#read(entry.item).map((leaf) => ({ entry, leaf }));
    this.#unread.delete(entry);
    this.#hitsByEntry.set(entry, hits);
    for (const hit of hits) {
      forEachTermOfLeaf(hit.leaf, (term) => {
        const others = this.#hitsByTerm.get(term);
        if (!others) this.#hitsByTerm.set(term, [hit]);
        else if (others.at(-1) !== hit) others.push(hit);
      });
    }
  }
}

function forEachTermOfLeaf({ text, numbers, links }: Leaf, visit: (term: number) => void): void {
  forEachTerm(text, visit);
  for (const number of numbers ?? []) forEachTerm(number, visit);
  for (const link of links ?? []) forEachTerm(link, visit);
}
