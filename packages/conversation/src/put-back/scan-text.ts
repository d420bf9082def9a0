import type { Range } from "@factgate/detect";
import { ESCAPES, inQuotes } from "./escapes.js";
import { around, type Scanner, type Token, tokensOf } from "./scanner.js";

const quoted = (quote: string): string =>
  String.raw`${quote}[^${quote}\\]*(?:\\.[^${quote}\\]*)*${quote}`;
/** An escape and a Markdown fence are matched so that they open no quote. */
const QUOTED = new RegExp(
  [
    String.raw`\\.|\x60{3,}|""".*?"""|'''.*?'''`,
    quoted('"'),
    quoted("`"),
    String.raw`(?<![\p{L}\p{N}])${quoted("'")}`,
  ].join("|"),
  "gsu",
);
const URL_IN_TEXT = /(?<=\w):\/\/[^\s"'`<>)]+/g;

/** Tells the quotes in which a place stands: the outer one, and one inside that. */
export function scanQuotes(text: string): (place: Range) => string[] {
  const outer = tokensOf(text, QUOTED);
  const inner = outer.flatMap(quotedInside);
  return (place) => [outer, inner].flatMap((level) => around(level, place)?.text[0] ?? []);
}

function quotedInside({ text, start }: Token): Token[] {
  return tokensOf(text.slice(1, -1), QUOTED).map((token) => ({
    ...token,
    start: start + 1 + token.start,
    end: start + 1 + token.end,
  }));
}

export function scanLinks(text: string): (place: Range) => boolean {
  const links = tokensOf(text, URL_IN_TEXT);
  return (place) => around(links, place) !== undefined;
}

/** Prose, and code in a language that has no scanner. */
export const scanText: Scanner = (text) => {
  const quotesAt = scanQuotes(text);
  const isInLink = scanLinks(text);
  return (place) => {
    if (isInLink(place)) return ESCAPES.url;
    const quotes = quotesAt(place);
    return quotes.length > 0 ? inQuotes(quotes) : ESCAPES.none;
  };
};

/** A handle at the start stands for the address itself. */
export const scanUrl: Scanner = () => (place) => (place.start === 0 ? ESCAPES.none : ESCAPES.url);
