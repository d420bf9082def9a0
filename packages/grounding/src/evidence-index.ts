import { claimsOf } from "./claims.js";
import { Echoes, type Has } from "./echoes.js";
import { type Entry, type Evidence, GIVEN_SOURCES } from "./evidence.js";
import { type Grounding, judgeClaims } from "./judge-claims.js";
import type { Hit } from "./leaf-index.js";
import { withoutParticle } from "./links.js";
import {
  embeds,
  holds,
  linkQuery,
  mentions,
  type Query,
  respeltQuery,
  states,
  valueQuery,
} from "./query.js";
import { type Rules, type SeenIn, type Source, sourcesOf } from "./rules.js";
import { SourceIndex } from "./source-index.js";
import type { Scalar } from "./walk.js";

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
      value: (value, seenIn) => this.#findValue(value, seenIn),
      link: (link, seenIn) => this.#findLink(link, seenIn),
    });
  }

  #findValue(value: Scalar, seenIn: SeenIn): Hit | undefined {
    const hit = this.#find(valueQuery(value), seenIn);
    const respelt = hit ? undefined : respeltQuery(value);
    return respelt ? this.#find(respelt, seenIn) : hit;
  }

  #findLink(link: string, seenIn: SeenIn): Hit | undefined {
    const hit = this.#find(linkQuery(link), seenIn);
    if (hit) return hit;
    const shorter = withoutParticle(link);
    return shorter === link ? undefined : this.#find(linkQuery(shorter), seenIn);
  }

  #find(query: Query, seenIn: SeenIn): Hit | undefined {
    const sources = this.#expand(seenIn);
    return this.#findShown(query, sources) ?? this.#findLookedUp(query, sources);
  }

  /** Where a source first showed a value, other than by repeating the model. */
  #findShown(query: Query, sources: Source[]): Hit | undefined {
    const isEcho = this.#echoes.echoTest(query, mentions);
    const isLiteral = this.#echoes.echoTest(query, embeds);
    let inventedAt: number | undefined;
    let plantedAt: number | undefined;
    let first: Hit | undefined;

    for (const source of sources) {
      const before = first?.entry.position ?? Infinity;
      if (typeof source !== "string") {
        plantedAt ??= this.#inventedAt(query, embeds);
        const facts = this.#sources.get(source.schema)?.fact(source.fact);
        const proves = ({ entry, leaf }: Hit) => states(leaf, query) && !isLiteral(entry);
        first = facts?.find(query, Math.min(before, plantedAt), proves) ?? first;
      } else if (GIVEN_SOURCES.includes(source)) {
        first = this.#findGiven(query, source, before, holds) ?? first;
      } else {
        inventedAt ??= this.#inventedAt(query, mentions);
        const replies = this.#sources.get(source)?.data;
        const proves = ({ entry, leaf }: Hit) => holds(leaf, query) && !isEcho(entry);
        first = replies?.find(query, Math.min(before, inventedAt), proves) ?? first;
      }
    }
    return first;
  }

  /** Where a value that the model had been shown was a whole argument, and came back as a whole fact. */
  #findLookedUp(query: Query, sources: Source[]): Hit | undefined {
    const isEcho = this.#echoes.echoTest(query, mentions);
    const isLiteral = this.#echoes.echoTest(query, embeds);
    let shownAt: number | undefined;
    const proves = ({ entry, leaf }: Hit) => {
      if (!states(leaf, query) || !isEcho(entry) || isLiteral(entry)) return false;
      shownAt ??= this.#findShown(query, [...this.#sources.keys()])?.entry.position ?? Infinity;
      return shownAt < entry.position;
    };

    let first: Hit | undefined;
    for (const tool of sources.filter(isTool)) {
      const before = first?.entry.position ?? Infinity;
      const replies = this.#sources.get(tool);
      // `data` has keys too, but it is at hand, and mostly spares a second index.
      if (!replies?.data.find(query, before, proves)) continue;
      first = replies.fact("$").find(query, before, proves) ?? first;
    }
    return first;
  }

  #findGiven(query: Query, source: string, before: number, has: Has): Hit | undefined {
    return this.#sources.get(source)?.data.find(query, before, ({ leaf }) => has(leaf, query));
  }

  /** The position from which no reply grounds a string, since the model wrote it without being given it. */
  #inventedAt(query: Query, has: Has): number {
    // A page or a limit in one call says nothing about the same number in another reply.
    if (query.kind === "number") return Infinity;
    const written = this.#echoes.firstWritten(query, has);
    if (written === Infinity) return written;
    const wasGiven = GIVEN_SOURCES.some((source) =>
      this.#findGiven(query, source, written, mentions),
    );
    return wasGiven ? Infinity : written;
  }

  #expand(seenIn: SeenIn): Source[] {
    return sourcesOf(seenIn).flatMap<Source>((source) => {
      if (source !== "tools") return [source];
      return [...this.#sources.keys()].filter(isTool);
    });
  }
}

function isTool(source: Source): source is string {
  return typeof source === "string" && !GIVEN_SOURCES.includes(source);
}
