import { joinSpans, SECRET, type Span } from "../span.js";
import { base64In } from "./base64.js";
import { beforeColours } from "./colours.js";
import { isEdge } from "./edges.js";
import { fold } from "./fold.js";
import { identifierAround } from "./identifier.js";
import { type Entry, longestAt, type Match, withoutDoubts } from "./match.js";
import { isNameWord } from "./name-words.js";
import { readingsOf, unwrapped } from "./readings.js";
import { aliasesOf, type Known, REACHES, type Term, termsOf, type WordTest } from "./terms.js";
import { TextIndex } from "./text-index.js";

/** Where a known value stands, and whose it is. */
export interface KnownSpan<Owner> extends Span {
  readonly owner: Owner;
}

export interface KnownOptions<Owner> {
  /** Whether a name is also an ordinary word. A short list of the commonest always counts. */
  readonly isWord?: WordTest;
  /** Whether a text passes from its owner to a later one. Default: only to a secret. */
  readonly outranks?: (later: Owner, earlier: Owner) => boolean;
}

type IdTest = (identifier: string) => boolean;

/** The kind of an identifier that holds a name. */
export const ID = "id";
const LONG = 5;
const PAIRS = 1 << 12;

const pairAt = (text: string, at: number): number =>
  ((text.charCodeAt(at) << 6) ^ text.charCodeAt(at + 1)) & (PAIRS - 1);

/**
 * Finds hidden values again, in any case of letters and behind any usual escape.
 *
 * @example
 * const known = new KnownValues();
 * known.learn({ kind: "name", value: "O'Hara" });
 * known.find("name=o%27hara"); // [{ start: 5, end: 13, kind: "name", value: "o'hara", … }]
 */
export class KnownValues<Owner extends Known = Known> {
  readonly #long = new TextIndex<Entry<Owner>>(LONG);
  readonly #short = new TextIndex<Entry<Owner>>(2);
  /** What is found inside a word too, and so is tried at every place. */
  readonly #inside = new TextIndex<Entry<Owner>>(3);
  readonly #isWord: WordTest;
  readonly #outranks: (later: Owner, earlier: Owner) => boolean;
  /** Has a 1 for the first two characters of each key that there has been. Most places end here. */
  #starts: Uint8Array | undefined;
  /** Whether a wrapped line could part a value. The words of a name are known one by one. */
  #hasPhrases = false;

  constructor({ isWord, outranks = isSecretOver }: KnownOptions<Owner> = {}) {
    this.#isWord = (word) => isNameWord(word) || isWord?.(word) === true;
    this.#outranks = outranks;
  }

  get isEmpty(): boolean {
    return this.#long.size + this.#short.size + this.#inside.size === 0;
  }

  /** With `reach`, the value is found that far, however short or common it is. */
  learn(owner: Owner, reach?: "word" | "inside"): void {
    for (const [key, entry] of this.#entriesOf(owner, reach)) {
      const index = this.#indexOf(key, entry);
      this.#hasPhrases ||= !entry.isName && entry.text.includes(" ");
      this.#starts ??= new Uint8Array(PAIRS);
      this.#starts[pairAt(key, 0)] = 1;
      const earlier = index.get(key);
      index.set(key, earlier ? this.#merge(earlier, entry) : entry);
    }
  }

  forget(owner: Owner): void {
    for (const [key, entry] of this.#entriesOf(owner)) {
      const index = this.#indexOf(key, entry);
      if (index.get(key)?.owner === owner) index.delete(key);
    }
  }

  /** In order. Spans that overlap are one, and so is an identifier that holds a name, if `isId` agrees. */
  find(text: string, isId: IdTest = () => true): KnownSpan<Owner>[] {
    if (this.isEmpty || text.length < 2) return [];
    // Of two equal spans the first counts, so the reading with the fewest escapes goes first.
    const readings = readingsOf(text).reverse();
    const joined = this.#hasPhrases && readings[0] && unwrapped(readings[0]);
    const spans = (joined ? [...readings, joined] : readings).flatMap(
      ({ text: reading, locate }) => {
        const folded = fold(reading);
        const found = this.#writtenIn(reading, folded, isId).concat(this.#encodedIn(reading));
        if (reading === text) return found;
        return found.map(({ start, end, kind, value, reason, owner }) => {
          const last = beforeColours(text, locate(end));
          return { start: locate(start), end: last, kind, value, reason, owner };
        });
      },
    );
    return joinSpans(text, spans, (first, second) =>
      second.end > first.end && this.#outranks(second.owner, first.owner) ? second : first,
    );
  }

  #entriesOf(owner: Owner, reach?: Term["reach"]): [string, Entry<Owner>][] {
    const terms = termsOf(owner, this.#isWord);
    const whole = typeof owner.value === "object" ? "" : String(owner.value).trim();
    if (reach && whole.length > 1) terms.unshift({ text: whole, reach, isName: false });
    return terms.flatMap((term) =>
      [term.text, ...aliasesOf(term.text)].map((text, position): [string, Entry<Owner>] => [
        fold(text),
        { ...term, owner, isAlias: position > 0 },
      ]),
    );
  }

  #indexOf(key: string, { reach }: Term): TextIndex<Entry<Owner>> {
    if (reach === "inside" && key.length > 2) return this.#inside;
    return key.length >= LONG ? this.#long : this.#short;
  }

  #merge(earlier: Entry<Owner>, later: Entry<Owner>): Entry<Owner> {
    const firmer = this.#outranks(later.owner, earlier.owner) ? later : earlier;
    const wider = REACHES.indexOf(later.reach) > REACHES.indexOf(earlier.reach) ? later : earlier;
    return { ...firmer, reach: wider.reach, isName: earlier.isName || later.isName };
  }

  /** The longest at each place. They may overlap. */
  #writtenIn(text: string, folded: string, isId: IdTest): KnownSpan<Owner>[] {
    const matches: Match<Owner>[] = [];
    const looksInside = this.#inside.size > 0;
    const starts = this.#starts;
    for (let start = 0; start < text.length - 1; start++) {
      if (!starts?.[pairAt(folded, start)]) continue;
      const inside = looksInside && longestAt(this.#inside, text, folded, start);
      if (inside) matches.push(inside);
      if (!isEdge(text, start)) continue;
      const long = longestAt(this.#long, text, folded, start);
      if (long) matches.push(long);
      const short = (!long || long.isDoubtful) && longestAt(this.#short, text, folded, start);
      if (short) matches.push(short);
    }
    return withoutDoubts(text, matches).map((match) => spanOf(text, match, isId));
  }

  #encodedIn(text: string): KnownSpan<Owner>[] {
    if (this.#inside.size === 0) return [];
    const spans: KnownSpan<Owner>[] = [];
    for (const { start, end, meant } of base64In(text)) {
      const owner = this.#secretIn(meant);
      const value = text.slice(start, end);
      if (owner) spans.push({ start, end, kind: SECRET, value, reason: "known", owner });
    }
    return spans;
  }

  #secretIn(text: string): Owner | undefined {
    const folded = fold(text);
    for (let start = 0; start < text.length; start++) {
      const owner = longestAt(this.#inside, text, folded, start)?.entry.owner;
      if (owner?.kind === SECRET) return owner;
    }
    return undefined;
  }
}

const isSecretOver = (later: Known, earlier: Known): boolean =>
  later.kind === SECRET && earlier.kind !== SECRET;

function spanOf<Owner extends Known>(
  text: string,
  match: Match<Owner>,
  isId: IdTest,
): KnownSpan<Owner> {
  const { owner, isName } = match.entry;
  const around = isName ? identifierAround(text, match) : undefined;
  const identifier = around && isId(text.slice(around.start, around.end)) ? around : undefined;
  const { start, end } = identifier ?? match;
  const written = text.slice(start, end);
  const value = identifier ? written : meaningOf(written, match.entry);
  return { start, end, kind: identifier ? ID : owner.kind, value, reason: "known", owner };
}

/** As it was read, but with the value's own type, and with the spaces that a URL writes as `+`. */
function meaningOf(written: string, { text, owner, isAlias }: Entry<Known>): string | number {
  if (typeof owner.value === "number" && written === text) return owner.value;
  if (isAlias) return text;
  return written.replace(/\+/g, (plus, at: number) => (text[at] === " " ? " " : plus));
}
