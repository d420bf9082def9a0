import { BITS, ROWS } from "./words.generated.js";

/**
 * The lists that a word is on. `ordinary` is English in lower case and `common` the commonest of
 * that; `proper` is whatever a dictionary writes with a capital. A `region` is a country or a state.
 */
export type Traits = Readonly<Record<keyof typeof BITS, boolean>>;

const BEYOND_ASCII = /[^ -~]/;
const UNLISTED = traitsIn(0);
/** Only words of the table are kept, so this is bounded and holds nothing private. */
const seen = new Map<string, Traits>();
/** The hashes of words that the table lacks. Keys such as `url` recur in every reply. */
const missed = new Int32Array(4096);

/** What the table says of a word, or of a place's name of several words, in any case. */
export function traitsOf(word: string): Traits {
  const key = keyOf(word);
  const known = seen.get(key);
  if (known) return known;
  const hash = hashOf(key);
  const slot = hash & (missed.length - 1);
  if (missed[slot] === hash) return UNLISTED;
  const traits = search(key);
  if (traits === UNLISTED) missed[slot] = hash;
  return traits;
}

/** FNV-1a. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash;
}

/**
 * Whether English has this word in lower case, even if it is also a name.
 *
 * @example
 * isOrdinaryWord("brown"); // true
 * isOrdinaryWord("mia"); // false
 */
export function isOrdinaryWord(word: string): boolean {
  return traitsOf(word).ordinary;
}

function keyOf(word: string): string {
  const plain = BEYOND_ASCII.test(word) ? word.normalize("NFD").replace(/\p{M}/gu, "") : word;
  return plain.toLowerCase();
}

/** The rows are sorted lines of `key:bits`. They are searched in place, so loading costs nothing. */
function search(key: string): Traits {
  let [low, high] = [0, ROWS.length];
  while (low < high) {
    const start = ROWS.lastIndexOf("\n", ((low + high) >>> 1) - 1) + 1;
    const colon = ROWS.indexOf(":", start);
    const end = ROWS.indexOf("\n", colon);
    const found = ROWS.slice(start, colon);
    if (found === key) {
      const traits = traitsIn(Number(ROWS.slice(colon + 1, end)));
      seen.set(found, traits);
      return traits;
    }
    if (found < key) low = end + 1;
    else high = start;
  }
  return UNLISTED;
}

function traitsIn(bits: number): Traits {
  const has = (bit: number) => (bits & bit) !== 0;
  return {
    ordinary: has(BITS.ordinary),
    common: has(BITS.common),
    given: has(BITS.given),
    frequentGiven: has(BITS.frequentGiven),
    surname: has(BITS.surname),
    frequentSurname: has(BITS.frequentSurname),
    place: has(BITS.place),
    region: has(BITS.region),
    proper: has(BITS.proper),
    streetType: has(BITS.streetType),
  };
}
