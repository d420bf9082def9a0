import { ESCAPES, type Escape, within } from "./escapes.js";
import { scanLinks, scanQuotes } from "./scan-text.js";
import { around, type Scanner, type Token, tokensOf } from "./scanner.js";

/** Entities mean nothing in these. */
const RAW = /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<(script|style)\b.*?(?:<\/\1|$)/gis;
const TAG = /<[/?]?[a-z_](?:[^<>"']|"[^"]*"|'[^']*')*/gi;
const ATTRIBUTE = /(?<![\w:-])[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*')/g;
const CODE_ATTRIBUTE = /^(?:on\w+|style|srcdoc)\s*=|^[^=]*=\s*.\s*javascript:/i;
const URL_ATTRIBUTE = /^(?:href|src|action)\s*=/i;

/** XML and HTML. */
export const scanMarkup: Scanner = (text) => {
  const raw = tokensOf(text, RAW);
  const tags = tokensOf(text, TAG);
  const attributes = tokensOf(text, ATTRIBUTE);
  const isInLink = scanLinks(text);
  const quotesAt = scanQuotes(text);
  return (place) => {
    if (around(raw, place)) return quotesAt(place).length > 0 ? ESCAPES.words : ESCAPES.word;
    const attribute = around(attributes, place);
    if (attribute) return inAttribute(attribute, place.start, isInLink(place));
    if (around(tags, place) || text[place.start - 1] === "<") return ESCAPES.word;
    return isInLink(place) ? ESCAPES.url : ESCAPES.element;
  };
};

function inAttribute({ text, start }: Token, at: number, isInLink: boolean): Escape {
  const opening = start + text.search(/["']/) + 1;
  if (at < opening) return ESCAPES.word;
  if (CODE_ATTRIBUTE.test(text)) return ESCAPES.words;
  const isInUrl = isInLink || (URL_ATTRIBUTE.test(text) && at > opening);
  return isInUrl ? within(ESCAPES.attribute, ESCAPES.url) : ESCAPES.attribute;
}
