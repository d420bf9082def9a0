/** The keys that start alike, by how many there are of each length. */
interface Bucket {
  readonly counts: Map<number, number>;
  longestFirst: number[];
}

const SEEN_SIZE = 1 << 12;

/** A map that also tells which keys may stand at a place in a text, at a cost that does not grow with their number. */
export class TextIndex<Entry> {
  readonly #entries = new Map<string, Entry>();
  readonly #buckets = new Map<number, Bucket>();
  readonly #prefixLength: number;
  /** Has a 1 for the low bits of each prefix that a key has had. Most places end here. */
  #seen: Uint8Array | undefined;

  /** No key may be shorter than `prefixLength`. The longer that is, the fewer keys are tried. */
  constructor(prefixLength: number) {
    this.#prefixLength = prefixLength;
  }

  get size(): number {
    return this.#entries.size;
  }

  get(key: string): Entry | undefined {
    return this.#entries.get(key);
  }

  set(key: string, entry: Entry): void {
    if (!this.#entries.has(key)) this.#count(key, 1);
    this.#entries.set(key, entry);
  }

  delete(key: string): void {
    if (this.#entries.delete(key)) this.#count(key, -1);
  }

  /** The lengths that a key at this place may have, the longest first. */
  lengthsAt(text: string, start: number): readonly number[] | undefined {
    if (!this.#seen || start + this.#prefixLength > text.length) return undefined;
    const prefix = this.#prefixAt(text, start);
    return this.#seen[prefix & (SEEN_SIZE - 1)]
      ? this.#buckets.get(prefix)?.longestFirst
      : undefined;
  }

  #count(key: string, change: number): void {
    const prefix = this.#prefixAt(key, 0);
    this.#seen ??= new Uint8Array(SEEN_SIZE);
    this.#seen[prefix & (SEEN_SIZE - 1)] = 1;
    const bucket: Bucket = this.#buckets.get(prefix) ?? { counts: new Map(), longestFirst: [] };
    const count = (bucket.counts.get(key.length) ?? 0) + change;
    if (count === 0) bucket.counts.delete(key.length);
    else bucket.counts.set(key.length, count);
    if (bucket.counts.size !== bucket.longestFirst.length) {
      bucket.longestFirst = [...bucket.counts.keys()].sort((one, other) => other - one);
    }
    if (bucket.counts.size === 0) this.#buckets.delete(prefix);
    else this.#buckets.set(prefix, bucket);
  }

  #prefixAt(text: string, start: number): number {
    let hash = 0;
    for (let at = start; at < start + this.#prefixLength; at++) {
      hash = (Math.imul(hash, 127) + text.charCodeAt(at)) & 0x3fffffff;
    }
    return hash;
  }
}
