// Finds where the value after a name starts and ends.
import { matchFrom } from "../patterns.js";
import { HIDDEN } from "./reading.js";

/** The start of a value, which is enough to judge it by. */
export interface Value {
  readonly start: number;
  /** At most {@link JUDGED_LENGTH} characters. */
  readonly text: string;
  /** The few characters that follow `text`. */
  readonly after: string;
  readonly isQuoted: boolean;
  readonly isWhole: boolean;
}

const JUDGED_LENGTH = 400;
/** How far {@link BARE_END} looks ahead. */
const LOOK_AHEAD = 48;
const OPENING_QUOTE = /[bru]?(\\{0,7}(?:"""|["'`]))/y;
/** A blank, a quote, a tag, the next parameter, or a Korean particle. */
const BARE_END = new RegExp(
  String.raw`[ \t\r\n\v"\`${HIDDEN}가-힣]|'(?!\w)|<[/A-Za-z]|\\{1,7}["']|[&;,](?=[\w.[\]-]{1,40}=|amp;|[A-Z]\w{1,20} \w{1,16}=)|$`,
  "g",
);
const CLOSING_PUNCTUATION = /[.,;:)\]}]{1,4}$/;

/** The value at an offset. The text of an element counts as quoted. */
export function readValue(text: string, offset: number, isElement: boolean): Value {
  const opening = isElement ? null : matchFrom(OPENING_QUOTE, text, offset);
  const start = offset + (opening?.[0].length ?? 0);
  const window = text.slice(start, start + JUDGED_LENGTH + LOOK_AHEAD);
  const isQuoted = isElement || opening !== null;
  const length = isQuoted ? quotedLength(window, opening?.[1]) : bareLength(window);
  const kept = Math.min(length, JUDGED_LENGTH);
  const after = window.slice(kept, kept + 4);
  return { start, text: window.slice(0, kept), after, isQuoted, isWhole: length <= JUDGED_LENGTH };
}

/** Where a value ends. One that is too long to judge whole goes on to the end of its word. */
export function endOfValue(text: string, { start, text: judged, isWhole }: Value): number {
  const end = start + judged.length;
  return isWhole ? end : (matchFrom(BARE_END, text, end)?.index ?? text.length);
}

function bareLength(window: string): number {
  const end = matchFrom(BARE_END, window, 0)?.index ?? window.length;
  if (end > JUDGED_LENGTH) return end;
  const word = window.slice(0, end);
  // A type's bracket stays, to show that this is code.
  if (/^<[A-Za-z]/.test(window.slice(end, end + 2)) && /^[A-Za-z.]+$/.test(word)) return end + 1;
  return word.replace(CLOSING_PUNCTUATION, "").length;
}

function quotedLength(window: string, quote: string | undefined): number {
  const closings = quote === undefined ? ["<", "]]>"] : [quote];
  for (let at = 0; at < window.length; at++) {
    const character = window.charAt(at);
    if (character === "\n" || character === "\r" || character === HIDDEN) return at;
    if (closings.some((closing) => window.startsWith(closing, at))) return at;
    if (character === "\\") at++;
  }
  return window.length;
}
