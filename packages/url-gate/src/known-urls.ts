import { endOfUrl } from "@factgate/path/internal";

const SCHEME = /https?:\/\//gi;
const ENDS_URL = /[\s"<>`]/;
const BRACKETS = "()[]{}";
const PUNCTUATION = ".,;:!?*'";
const HAS_PATH = /^[^/]*\/\/[^/?#]*\//;
/** Footnote marks to the end of the word, or a dash or a table's bar, after which prose goes on. */
const BREAK =
  /[.,;:!?*']*(?:(?:\[\^?\d{1,4}\])+[.,;:!?*'\u0080-\uffff]*(?:$|[\s"<>`)\]|—(])|[|—])/y;
const OPENS_TARGET = /(?:\]\(|<|=["']?)$/;
const LEADS_ELSEWHERE = /(?:(?!https?:\/\/)\S)*?(?:[/\\](?:\.|%2e){2}|\?[^\s|)"*])/iy;

/** The URLs that a run may name, as they stand in prose. */
export class KnownUrls {
  readonly #urls: ReadonlySet<string>;
  readonly #lengths: readonly number[];

  constructor(urls: Iterable<string>) {
    this.#urls = new Set(urls);
    this.#lengths = [...new Set(Array.from(this.#urls, (url) => url.length))];
  }

  /** A sentence may go on right after a URL, in Korean with a particle. A host may not go on. */
  #hasWithEnding(found: string): boolean {
    const beforePunctuation = lengthWithout(found, isPunctuation);
    const beforeEnding = lengthWithout(found, (one) => isPunctuation(one) || one > "\x7f");
    return this.#lengths.some((length) => {
      if (length < beforeEnding || length > found.length) return false;
      const url = found.slice(0, length);
      return this.#urls.has(url) && (length >= beforePunctuation || HAS_PATH.test(url));
    });
  }

  /** The URLs in a text that are not known. */
  unknownIn(text: string): string[] {
    if (!text.includes("://") || this.#urls.has(text)) return [];
    if (/^https?:\/\/\S+$/i.test(text) && !this.#lengthBeforeBreak(text, 0)) return [text];
    return this.#candidatesIn(text)
      .filter((found) => !this.#hasWithEnding(found))
      .map((found) => found.slice(0, lengthWithout(found, isPunctuation)))
      .filter((url) => !/^https?:\/\/$/i.test(url));
  }

  #candidatesIn(text: string): string[] {
    const scheme = new RegExp(SCHEME);
    const urls: string[] = [];
    for (let match = scheme.exec(text); match; match = scheme.exec(text)) {
      const known = this.#lengthBeforeBreak(text, match.index);
      scheme.lastIndex = known
        ? match.index + known
        : endOfUrl(text, scheme.lastIndex, ENDS_URL, BRACKETS);
      if (!known) urls.push(text.slice(match.index, scheme.lastIndex));
    }
    return urls;
  }

  /** Without a path, what follows a URL can change its host, so only one with a path counts. */
  #lengthBeforeBreak(text: string, start: number): number | undefined {
    return this.#lengths.find((length) => {
      const url = text.slice(start, start + length);
      BREAK.lastIndex = start + length;
      return (
        this.#urls.has(url) &&
        HAS_PATH.test(url) &&
        BREAK.test(text) &&
        !goesOnAsUrl(text, start, BREAK.lastIndex)
      );
    });
  }
}

/** After a dash or a bar, a browser reads on in a link's target, and a query or `..` leads elsewhere. */
function goesOnAsUrl(text: string, start: number, afterBreak: number): boolean {
  if (!"|—".includes(text.charAt(afterBreak - 1))) return false;
  LEADS_ELSEWHERE.lastIndex = afterBreak;
  return OPENS_TARGET.test(text.slice(Math.max(0, start - 2), start)) || LEADS_ELSEWHERE.test(text);
}

function isPunctuation(character: string): boolean {
  return PUNCTUATION.includes(character);
}

function lengthWithout(text: string, isEnding: (character: string) => boolean): number {
  let length = text.length;
  while (length > 0 && isEnding(text.charAt(length - 1))) length--;
  return length;
}
