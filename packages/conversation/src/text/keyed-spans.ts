import {
  dependsOnSiblings,
  insideQuotes,
  type JsonSpan,
  type Sensitivity,
  scanJson,
  sensitivityBeside,
  sensitivityOf,
  stringAt,
} from "@factgate/compact/internal";
import type { JsonValue } from "@factgate/path";
import { ConversationError } from "../errors.js";
import { SECRET } from "../handles/handle.js";
import { isConditional, isDependency, isIdKey } from "./false-keys.js";
import type { Range } from "./spans.js";
import { layerOf, unescapeOnce } from "./unescaped.js";

/** A stretch of a text that a model must not see. */
export interface SensitiveSpan extends Range {
  readonly kind: string;
  /** What the stretch means: text with its escapes undone, or a number. */
  readonly value: JsonValue;
}

/** One text, the number of JSON strings that it lies in, and what was found in it. */
interface Pass {
  readonly text: string;
  readonly level: number;
  readonly found: SensitiveSpan[];
}

/** Each level of JSON in JSON reads its text again, so the levels are bounded. */
const MAX_LEVELS = 8;
const MAX_KIND_LENGTH = 40;
const KEY_OR_ESCAPED_QUOTE = /"\s*:|\\(?:"|u00(?:22|5[cC]))/;
const KIND = /^[a-z\d_]+$/;
const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
/** A word may go on after its number, as a comment does. */
const LEADING_NUMBER = /^-?\d[\w.+-]*/;

/** The strings and numbers that the key filter would drop, other than as bulk, from JSON in a text. One may come twice. */
export function keyedSpans(text: string, level = 0): SensitiveSpan[] {
  if (!KEY_OR_ESCAPED_QUOTE.test(text)) return [];
  if (level > MAX_LEVELS) throw unreadable();
  const pass: Pass = { text, level, found: [] };
  // The bracket of a terminal's colour code opens no list.
  const root = scanJson(text.replaceAll("\x1b[", "\x1b "), (part) =>
    visitEntries(pass, part, undefined),
  );
  visitEntries(pass, root, undefined);
  return pass.found;
}

/** The number that a text spells, or the text if it spells none or one that would be rounded. */
export function numberOrText(written: string): number | string {
  const isExact = JSON_NUMBER.test(written) && Math.abs(Number(written)) <= Number.MAX_SAFE_INTEGER;
  return isExact ? Number(written) : written;
}

const unreadable = (): ConversationError =>
  new ConversationError(
    "too_large",
    "It is nested over 256 levels deep, or holds JSON in over 8 levels of strings.",
  );

/** `kind` is that of the parent, if it is hidden. */
function visitEntries(pass: Pass, parent: JsonSpan, kind: string | undefined): void {
  let beside: Map<string, Sensitivity | undefined> | undefined;
  for (const entry of parent.entries) {
    const { key } = entry;
    if (key === undefined) {
      visit(pass, entry, kind);
      continue;
    }
    if (dependsOnSiblings(key)) {
      beside ??= new Map();
      if (!beside.has(key)) beside.set(key, sensitivityAmong(pass.text, key, parent));
    }
    const sensitivity = beside?.get(key) ?? sensitivityOfEntry(pass.text, key, entry, parent);
    visit(pass, entry, kindOf(key, sensitivity, kind));
  }
}

function visit(pass: Pass, span: JsonSpan, kind: string | undefined): void {
  if (span.kind === "string") {
    if (kind) hideString(pass, span, kind);
    else visitInside(pass, span);
  } else if (span.kind === "word") {
    if (kind) hideNumber(pass, span, kind);
  } else if (span.kind === "deep") {
    if (kind || KEY_OR_ESCAPED_QUOTE.test(pass.text.slice(span.start, span.end))) {
      throw unreadable();
    }
  } else {
    visitEntries(pass, span, kind);
  }
}

function hideString({ text, found }: Pass, span: JsonSpan, kind: string): void {
  const { start, end } = insideQuotes(text, span);
  if (start < end) found.push({ start, end, kind, value: stringAt(text, span) });
}

function hideNumber({ text, found }: Pass, { start, end }: JsonSpan, kind: string): void {
  const written = LEADING_NUMBER.exec(text.slice(start, end))?.[0];
  if (written) {
    found.push({ start, end: start + written.length, kind, value: numberOrText(written) });
  }
}

function visitInside({ text, level, found }: Pass, span: JsonSpan): void {
  if (!text.slice(span.start, span.end).includes("\\")) return;
  const { start, end } = insideQuotes(text, span);
  const inside = unescapeOnce(layerOf(text.slice(start, end)));
  if (!inside) return;
  const locate = (offset: number): number => start + inside.locate(offset);
  for (const inner of keyedSpans(inside.text, level + 1)) {
    found.push({ ...inner, start: locate(inner.start), end: locate(inner.end) });
  }
}

function sensitivityOfEntry(
  text: string,
  key: string,
  entry: JsonSpan,
  parent: JsonSpan,
): Sensitivity | undefined {
  const sensitivity = sensitivityOf(key);
  if (sensitivity === undefined || (entry.kind === "object" && isIdKey(key))) return undefined;
  return isDependency(text, entry, parent) || isConditional(text, entry) ? undefined : sensitivity;
}

/** Siblings are tried one by one, since a key that is repeated may tell with any of its values. */
function sensitivityAmong(text: string, key: string, parent: JsonSpan): Sensitivity | undefined {
  const found = parent.entries.map((entry) =>
    sensitivityBeside(key, (name) =>
      name === entry.key && entry.kind === "string" ? stringAt(text, entry) : undefined,
    ),
  );
  if (found.includes("credential")) return "credential";
  return found.includes("personal") ? "personal" : undefined;
}

function kindOf(
  key: string,
  sensitivity: Sensitivity | undefined,
  parentKind: string | undefined,
): string | undefined {
  if (sensitivity === "credential" || parentKind === SECRET) return SECRET;
  if (sensitivity !== "personal" && parentKind === undefined) return undefined;
  const kind = key.toLowerCase();
  return KIND.test(kind) && kind.length <= MAX_KIND_LENGTH ? kind : "value";
}
