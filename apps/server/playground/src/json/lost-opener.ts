import { isJson } from "@factgate/path/internal";

const STARTS_WITH_KEY = /^\s*"[^"\n]*"\s*:/;

/** The bracket that a text lacks at its start, if it is otherwise meant as JSON. */
export function lostOpener(text: string): "{" | "[" | undefined {
  const last = text.trimEnd().at(-1);
  if (last === "}" && STARTS_WITH_KEY.test(text)) return "{";
  return last === "]" && isJson(`[${text}`) ? "[" : undefined;
}
