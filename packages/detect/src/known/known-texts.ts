import type { Range } from "../span.js";
import { findUnescaped } from "../unescaped.js";

/** Where a known text stands, and what was noted with it. */
export interface Occurrence<Entry> extends Range {
  readonly entry: Entry;
}

/** The texts that start alike, by how many there are of each length. */
interface Bucket {
  readonly counts: Map<number, number>;
  longestFirst: number[];
}

/**
 * Finds any of many texts, also behind JSON's escapes, at a cost that does not grow with their number.
 *
 * @example
 * const known = new KnownTexts();
 * known.set("Ada", "name");
 * known.find("Ada, not Adam"); // [{ start: 0, end: 3, entry: "name" }]
 */
export class KnownTexts<Entry> {
  readonly #entries = new Map<string, Entry>();
  readonly #buckets = new Map<number, Bucket>();
  readonly #prefixLength: number;
  /** Without this, a text is found inside a word too. */
  readonly #needsGap: boolean;

  /** No text may be shorter than `prefixLength`. The longer that is, the fewer places are tried. */
  constructor({ prefixLength = 3, needsGap = true } = {}) {
    this.#needsGap = needsGap;
    this.#prefixLength = prefixLength;
  }

  get size(): number {
    return this.#entries.size;
  }

  get(text: string): Entry | undefined {
    return this.#entries.get(text);
  }

  set(text: string, entry: Entry): void {
    if (!this.#entries.has(text)) this.#count(text, 1);
    this.#entries.set(text, entry);
  }

  delete(text: string): void {
    if (this.#entries.delete(text)) this.#count(text, -1);
  }

  /** In order and without overlaps. Of two that start in one place, the longer counts. */
  find(text: string): readonly Occurrence<Entry>[] {
    return this.#entries.size === 0 ? [] : findUnescaped(text, (layer) => this.#findAsIs(layer));
  }

  #findAsIs(text: string): Occurrence<Entry>[] {
    const found: Occurrence<Entry>[] = [];
    for (let start = 0; start + this.#prefixLength <= text.length; start++) {
      if (this.#needsGap && isInsideWord(text, start)) continue;
      const occurrence = this.#at(text, start);
      if (!occurrence) continue;
      found.push(occurrence);
      start = occurrence.end - 1;
    }
    return found;
  }

  #at(text: string, start: number): Occurrence<Entry> | undefined {
    const bucket = this.#buckets.get(this.#prefixAt(text, start));
    if (!bucket) return undefined;
    for (const length of bucket.longestFirst) {
      const end = start + length;
      if (end > text.length || (this.#needsGap && isInsideWord(text, end))) continue;
      const entry = this.#entries.get(text.slice(start, end));
      if (entry !== undefined) return { start, end, entry };
    }
    return undefined;
  }

  #count(text: string, change: number): void {
    const prefix = this.#prefixAt(text, 0);
    const bucket: Bucket = this.#buckets.get(prefix) ?? { counts: new Map(), longestFirst: [] };
    const count = (bucket.counts.get(text.length) ?? 0) + change;
    if (count === 0) bucket.counts.delete(text.length);
    else bucket.counts.set(text.length, count);
    if (bucket.counts.size !== bucket.longestFirst.length) {
      bucket.longestFirst = [...bucket.counts.keys()].sort((one, other) => other - one);
    }
    if (bucket.counts.size === 0) this.#buckets.delete(prefix);
    else this.#buckets.set(prefix, bucket);
  }

  #prefixAt(text: string, start: number): number {
    let hash = 0;
    for (let at = start; at < start + this.#prefixLength; at++) {
      hash = hash * 127 + text.charCodeAt(at);
    }
    return hash;
  }
}

/** Only ASCII counts, since a Korean name is followed by its particle without a gap. */
function isInsideWord(text: string, at: number): boolean {
  return isWordAt(text, at) && isWordAt(text, at - 1);
}

function isWordAt(text: string, at: number): boolean {
  const code = at < 0 ? 0 : text.charCodeAt(at);
  const lower = code | 0x20;
  return (lower >= 0x61 && lower <= 0x7a) || (code >= 0x30 && code <= 0x39);
}
