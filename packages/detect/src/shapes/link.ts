import { matchFrom, oneOf } from "../patterns.js";
import type { Assignment } from "./secret-value.js";
import type { Value } from "./value.js";

/** What stands between a name and its value. */
export interface Link {
  readonly kind: "sign" | "tag" | "verb";
  readonly text: string;
}

const SIGN =
  /(?:\\{0,7}["'`]\]?|\*\*)?[ \t]{0,32}(?::[ ]?(?:str|string) = |:=|=>|:(?![:/])|=(?![=~]))(?:\*\* )?[ \t]{0,32}/y;
/** `key="ApiKey" value="…"`, `name: DB_PASSWORD` over `value: …`, and `define("DB_PASSWORD", "…")`. */
const PAIR = oneOf(
  "iy",
  /\\?["']?,?\s{1,40}\\?["']?value\\?["']? ?[:=] ?/,
  /["'](?<=(?:define|[sS]et\w{0,16}|put)\(["'][\w.-]{1,64}["']), ?(?=["'])/,
);
const TAG_END =
  /(?<=<(?:\w{1,16}:)?[\w.-]{1,64}(?: name="[\w.-]{1,64})?)"?(?: [^<>\n]{1,160})?>(?:<!\[CDATA\[)?/y;
const VERB = /(?: is| was|[은는이가을를])?:? {1,8}|[은는]/y;

/** The link that starts where a name ends, if one does. */
export function linkAt(text: string, offset: number): Link | undefined {
  const sign = matchFrom(SIGN, text, offset) ?? matchFrom(PAIR, text, offset);
  if (sign) return { kind: "sign", text: sign[0] };
  const tag = matchFrom(TAG_END, text, offset);
  if (tag) return { kind: "tag", text: tag[0] };
  const verb = matchFrom(VERB, text, offset);
  return verb ? { kind: "verb", text: verb[0] } : undefined;
}

/** How firmly a link ties a value to its name. `before` is the text that leads up to the name. */
export function formOf(name: string, before: string, link: Link, value: Value): Assignment["form"] {
  if (link.kind === "verb") return formAfterVerb(name, link, value);
  if (value.isQuoted) return "quoted";
  if (link.text === "=") return /^[,)]/.test(value.after) ? "loose" : "setting";
  const startsLine = /(?:^|[\n\v])[ \t-]*$/.test(before) || /value/i.test(link.text);
  return startsLine && /^(?: +#|[\r\n\v]|$)/.test(value.after) ? "setting" : "loose";
}

function formAfterVerb(name: string, link: Link, value: Value): Assignment["form"] {
  const isFlag = name.startsWith("--") && link.text === " " && !value.text.startsWith("-");
  const isDeclared = isFlag || /^[A-Z_]+$/.test(name) || /is|[은는]/.test(link.text);
  if (value.isQuoted) return isDeclared ? "quoted" : "prose";
  if (!isFlag) return "prose";
  return /^(?: -|\s*$|\n)/.test(value.after) ? "setting" : "loose";
}
