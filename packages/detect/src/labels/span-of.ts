import { numberOrText } from "../json/tokens.js";
import { type Reason, SECRET, type Span } from "../span.js";
import { isVersion } from "./false-keys.js";
import { meaningOf, type Value } from "./layouts/field.js";
import { isBlankOrHidden, isNotData } from "./not-data.js";

/** Why all that is in a field is hidden. */
export interface Verdict {
  readonly kind: string;
  readonly reason: Reason;
  readonly label: string;
  /** Whether only a label further out is sensitive. */
  readonly isInherited?: boolean;
}

const SCHEME = /^(?:Basic|Bearer|Token|Digest|Negotiate|NTLM|Api-?Key|Bot|SSWS|OAuth) +/i;

/** What a verdict hides of a value, in the record under `outerLabel`. */
export function spanOf(
  text: string,
  value: Value,
  verdict: Verdict | undefined,
  outerLabel: string | undefined,
): Span | undefined {
  const { start, end, form } = value;
  if (form === "unread") {
    return { start, end, kind: SECRET, value: text.slice(start, end), reason: "label" };
  }
  if (!verdict) return undefined;
  const { kind, reason, label, isInherited = false } = verdict;
  const whole = meaningOf(text, value);
  const shown = form === "bare" && kind === SECRET ? shownOfHeader(label, whole) : 0;
  const meaning = whole.slice(shown);
  if (isBlankOrHidden(meaning)) return undefined;
  const isExcused =
    reason === "label" &&
    ((form !== "number" && isVersion(meaning, outerLabel)) ||
      isNotData(text, { label, meaning, value, isInherited }));
  if (isExcused) return undefined;
  const typed = form === "number" ? numberOrText(meaning) : meaning;
  return { start: start + shown, end, kind, value: typed, reason };
}

/** How much of a header's value stays: its scheme, or all of its cookies, which masks take one by one. */
function shownOfHeader(label: string, value: string): number {
  if (/cookie$/i.test(label) && value.includes("=")) return value.length;
  return SCHEME.exec(value)?.[0].length ?? 0;
}
