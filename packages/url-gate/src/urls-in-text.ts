const SCHEME = /https?:\/\//gi;
const ENDS_URL = /[\s"<>`]/;
const OPENING = "([{";
const CLOSING = ")]}";
const PUNCTUATION = ".,;:!?*'";
const HAS_PATH = /^[^/]*\/\/[^/?#]*\//;

/** The URLs in a text that are not among `known`. */
export function createUrlFinder(known: ReadonlySet<string>): (text: string) => string[] {
  const lengths = [...new Set(Array.from(known, (url) => url.length))];

  /** A sentence may go on right after a URL, in Korean with a particle. A host may not go on. */
  const isKnownWithEnding = (found: string): boolean => {
    const beforePunctuation = lengthWithout(found, isPunctuation);
    const beforeEnding = lengthWithout(found, (one) => isPunctuation(one) || one > "\x7f");
    return lengths.some((length) => {
      if (length < beforeEnding || length > found.length) return false;
      const url = found.slice(0, length);
      return known.has(url) && (length >= beforePunctuation || HAS_PATH.test(url));
    });
  };

  return (text) => {
    if (!text.includes("://")) return [];
    if (/^https?:\/\/\S+$/i.test(text)) return known.has(text) ? [] : [text];
    return urlsIn(text)
      .filter((found) => !isKnownWithEnding(found))
      .map((found) => found.slice(0, lengthWithout(found, isPunctuation)))
      .filter((url) => !/^https?:\/\/$/i.test(url));
  };
}

function urlsIn(text: string): string[] {
  const scheme = new RegExp(SCHEME);
  const urls: string[] = [];
  for (let match = scheme.exec(text); match; match = scheme.exec(text)) {
    scheme.lastIndex = endOfUrl(text, scheme.lastIndex);
    urls.push(text.slice(match.index, scheme.lastIndex));
  }
  return urls;
}

function endOfUrl(text: string, start: number): number {
  const open = [0, 0, 0];
  for (let position = start; position < text.length; position++) {
    const character = text.charAt(position);
    const [opens, closes] = [OPENING.indexOf(character), CLOSING.indexOf(character)];
    if (ENDS_URL.test(character) || open[closes] === 0) return position;
    if (opens !== -1) open[opens] = (open[opens] ?? 0) + 1;
    if (closes !== -1) open[closes] = (open[closes] ?? 0) - 1;
  }
  return text.length;
}

function isPunctuation(character: string): boolean {
  return PUNCTUATION.includes(character);
}

function lengthWithout(text: string, isEnding: (character: string) => boolean): number {
  let length = text.length;
  while (length > 0 && isEnding(text.charAt(length - 1))) length--;
  return length;
}
