import { claimsOf } from "./claims.js";
import { Echoes } from "./echoes.js";
import { type Entry, type Evidence, GIVEN_SOURCES } from "./evidence.js";
import { type Grounding, judgeClaims } from "./judge-claims.js";
import type { Hit } from "./leaf-index.js";
import { withoutParticle } from "./links.js";
import { equals, holds, linkQuery, type Query, valueQuery } from "./query.js";
import { type Rules, type SeenIn, type Source, sourcesOf } from "./rules.js";
import { SourceIndex } from "./source-index.js";

/** Evidence that grows, in the order of events. An item is read when it is first needed, so do not change it. */
export class EvidenceIndex {
  readonly #entries = new Map<Evidence, Entry[]>();
  readonly #sources = new Map<string, SourceIndex>();
  readonly #echoes = new Echoes();
  #added = 0;

  /** Appends an item. With `data: null` it shows nothing, but its `arguments` count as written. */
  add(item: Evidence): void {
    const entry = { item, position: this.#added++ };
    const entries = this.#entries.get(item) ?? [];
    entries.push(entry);
    this.#entries.set(item, entries);

    const source = this.#sources.get(item.source) ?? new SourceIndex();
    source.add(entry);
    this.#sources.set(item.source, source);
    this.#echoes.add(entry);
  }

  /** Forgets the object that was added, with its `arguments`. The other items keep their positions. */
  remove(item: Evidence): void {
    const source = this.#sources.get(item.source);
    for (const entry of this.#entries.get(item) ?? []) {
      source?.remove(entry);
      this.#echoes.remove(entry);
    }
    this.#entries.delete(item);
    if (source?.isEmpty) this.#sources.delete(item.source);
  }

  /** `groundOutput`, against the items that are held. */
  ground(output: unknown, rules: Rules): Grounding {
    return judgeClaims(claimsOf(output, rules), {
      value: (value, seenIn) => this.#find(valueQuery(value), seenIn),
      link: (link, seenIn) => this.#findLink(link, seenIn),
    });
  }

  #findLink(link: string, seenIn: SeenIn): Hit | undefined {
    const hit = this.#find(linkQuery(link), seenIn);
    if (hit) return hit;
    const shorter = withoutParticle(link);
    return shorter === link ? undefined : this.#find(linkQuery(shorter), seenIn);
  }

  #find(query: Query, seenIn: SeenIn): Hit | undefined {
    const isEcho = this.#echoes.echoTest(query);
    let inventedAt: number | undefined;
    let first: Hit | undefined;

    for (const source of this.#expand(seenIn)) {
      const before = first?.entry.position ?? Infinity;
      if (typeof source !== "string") {
        const facts = this.#sources.get(source.schema)?.fact(source.fact);
        first = facts?.find(query, before, ({ leaf }) => equals(leaf, query)) ?? first;
      } else if (GIVEN_SOURCES.includes(source)) {
        first = this.#findGiven(query, source, before) ?? first;
      } else {
        inventedAt ??= this.#inventedAt(query);
        const replies = this.#sources.get(source)?.data;
        const proves = ({ entry, leaf }: Hit) => holds(leaf, query) && !isEcho(entry);
        first = replies?.find(query, Math.min(before, inventedAt), proves) ?? first;
      }
    }
    return first;
  }

  #findGiven(query: Query, source: string, before: number): Hit | undefined {
    return this.#sources.get(source)?.data.find(query, before, ({ leaf }) => holds(leaf, query));
  }

  /** The position from which no reply grounds a string, since the model wrote it without being given it. */
  #inventedAt(query: Query): number {
    // A page or a limit in one call says nothing about the same number in another reply.
    if (query.kind === "number") return Infinity;
    const written = this.#echoes.firstWritten(query);
    if (written === Infinity) return written;
    const wasGiven = GIVEN_SOURCES.some((source) => this.#findGiven(query, source, written));
    return wasGiven ? Infinity : written;
  }

  #expand(seenIn: SeenIn): Source[] {
    return sourcesOf(seenIn).flatMap<Source>((source) => {
      if (source !== "tools") return [source];
      return [...this.#sources.keys()].filter((name) => !GIVEN_SOURCES.includes(name));
    });
  }
}
