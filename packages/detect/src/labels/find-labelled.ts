import { stringAt } from "../json/scan-json.js";
import { insideQuotes, numberOrText } from "../json/tokens.js";
import { type Entry, walkJson } from "../json/walk-json.js";
import { SECRET, type Span } from "../span.js";
import type { Tally } from "../tally.js";
import { isIdKey } from "./false-keys.js";

/** The kind of what is not hidden. */
const SHOWN = "";
const KIND = /^[a-z\d_]{1,40}$/;
/** A word may go on after its number, as a comment does. */
const LEADING_NUMBER = /^-?\d[\w.+-]*/;

/** The strings and numbers in a text that stand under a credential's or a personal label. One may come twice. */
export function findLabelled(text: string, tally: Tally): Span[] {
  const spans: Span[] = [];
  const hideUnread = (start: number, end: number): void => {
    spans.push({ start, end, kind: SECRET, value: text.slice(start, end), reason: "label" });
  };
  walkJson(text, SHOWN, {
    readsInParts: true,
    skip: hideUnread,
    enter(entry, outerKind) {
      const { span, layer } = entry;
      const kind = kindOf(entry, outerKind);
      if (kind === SHOWN || span.entries.length > 0) return kind;
      if (span.kind === "deep") hideUnread(layer.locate(span.start), layer.locate(span.end));
      const found = spanOf(entry, kind);
      if (!found) return undefined;
      tally.count(found.value);
      spans.push({ ...found, start: layer.locate(found.start), end: layer.locate(found.end) });
      return undefined;
    },
  });
  return spans;
}

function kindOf({ span: { key, kind: form }, sensitivity }: Entry, outerKind: string): string {
  if (key === undefined || outerKind === SECRET) return outerKind;
  const own = form === "object" && isIdKey(key) ? undefined : sensitivity;
  if (own === "credential") return SECRET;
  if (own !== "personal" && outerKind === SHOWN) return SHOWN;
  return KIND.test(key.toLowerCase()) ? key.toLowerCase() : "value";
}

function spanOf({ span, layer: { text } }: Entry, kind: string): Span | undefined {
  if (span.kind === "string") {
    const { start, end } = insideQuotes(text, span);
    return start < end
      ? { start, end, kind, value: stringAt(text, span), reason: "label" }
      : undefined;
  }
  const { start, end } = span;
  const written = span.kind === "word" && LEADING_NUMBER.exec(text.slice(start, end))?.[0];
  return written
    ? { start, end: start + written.length, kind, value: numberOrText(written), reason: "label" }
    : undefined;
}
