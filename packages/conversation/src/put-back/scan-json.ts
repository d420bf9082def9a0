import { isJson } from "@factgate/path/internal";
import { ESCAPES, within } from "./escapes.js";
import { scanLinks } from "./scan-text.js";
import { around, followsBackslash, type Scanner, tokensOf } from "./scanner.js";

const STRING = /\\.|"[^"\\]*(?:\\.[^"\\]*)*"/gs;

/** JSON, or a piece of it as in an edit, which may start inside a string. */
export const scanJson: Scanner = (text) => {
  const strings = tokensOf(text, STRING);
  const isInLink = scanLinks(text);
  const outside = isJson(text) ? ESCAPES.jsonValue : ESCAPES.jsonFragment;
  return (place) => {
    if (followsBackslash(text, place)) return ESCAPES.refused;
    if (!around(strings, place)) return outside;
    return isInLink(place) ? within(ESCAPES.jsonString, ESCAPES.url) : ESCAPES.jsonString;
  };
};
