import { hasCode } from "../failure.js";
import { DAY_MS, type Entry, LIFE_MS, mergeEntries, nameOf } from "./entries.js";
import type { Journal } from "./journal.js";

const MAX_SEGMENTS = 32;
/** So many outdated entries are never worth a rewrite. */
const SLACK = 1000;

/** What a state holds, merged from all who write to it. */
export class Contents {
  readonly #journal: Journal;
  readonly #now: () => number;
  readonly #entries = new Map<string, Entry>();
  /** The names of the entries that others have written since `takeNews`. */
  readonly #news = new Set<string>();
  /** How many entries on the disk a later one has outdated. */
  #outdated = 0;
  #hasExpired = false;
  #tidiedAt = Number.NEGATIVE_INFINITY;

  constructor(journal: Journal, now: () => number) {
    this.#journal = journal;
    this.#now = now;
  }

  catchUp(): void {
    this.#journal.readNew((entry) => this.#news.add(this.#merge(entry)));
  }

  get(name: string): Entry | undefined {
    const entry = this.#entries.get(name);
    return entry && this.#now() - entry.at < LIFE_MS ? entry : undefined;
  }

  takeNews(): Entry[] {
    const news = [...this.#news].flatMap((name) => this.get(name) ?? []);
    this.#news.clear();
    return news;
  }

  /** A use is written down once a day. */
  isFresh({ at }: Entry): boolean {
    return this.#now() - at < DAY_MS;
  }

  /** Now, but after the entry that is replaced, even if the clock was put back. */
  timeAfter(entry: Entry | undefined): number {
    return Math.max(this.#now(), (entry?.at ?? 0) + 1);
  }

  add(entries: readonly Entry[]): void {
    this.#journal.append(entries);
    for (const entry of entries) this.#merge(entry);
    if (this.#now() - this.#tidiedAt >= DAY_MS || this.#isBloated()) this.tidy();
  }

  /** Takes what has expired or is outdated off the disk, if that is due. */
  tidy(): void {
    this.#tidiedAt = this.#now();
    this.#dropExpired();
    const isScattered = this.#journal.segments().length > MAX_SEGMENTS;
    if (!this.#hasExpired && !isScattered && !this.#isBloated()) return;
    try {
      this.#journal.compact(() => {
        this.catchUp();
        this.#dropExpired();
        return [...this.#entries.values()];
      });
      this.#hasExpired = false;
    } catch (error) {
      // Nothing is lost by it, and a full disk must not keep known handles from working.
      if (!hasCode(error) || error.code === "invalid_state") throw error;
    }
    this.#outdated = 0;
  }

  #isBloated(): boolean {
    return this.#outdated > 2 * this.#entries.size + SLACK;
  }

  #dropExpired(): void {
    const oldest = this.#now() - LIFE_MS;
    for (const [name, { at }] of this.#entries) {
      if (at > oldest) continue;
      this.#entries.delete(name);
      this.#hasExpired = true;
    }
  }

  #merge(entry: Entry): string {
    const name = nameOf(entry);
    const known = this.#entries.get(name);
    if (known) this.#outdated += 1;
    this.#entries.set(name, known ? mergeEntries(known, entry) : entry);
    return name;
  }
}
