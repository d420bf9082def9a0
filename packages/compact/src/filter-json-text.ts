import { hasUnicodeEscape, insideQuotes } from "./json-tokens.js";
import { maskText } from "./masks/find-masks.js";
import type { Place } from "./place.js";
import type { Reporter } from "./report.js";
import { type JsonSpan, scanJson, stringAt } from "./scan-json.js";
import { dependsOnSiblings, isValueKey, NAMING_KEYS, sensitivityBeside } from "./siblings.js";

/** What to take out of a text, and whom to tell. */
export interface TextFilter {
  readonly mask: boolean;
  readonly dropsKey: (key: string) => boolean;
  readonly reporter: Reporter;
}

/** One text, and the number of JSON strings that it lies in. */
interface Pass {
  readonly filter: TextFilter;
  readonly text: string;
  readonly level: number;
}

/** Each level of JSON in JSON reads its text again, so the levels are bounded. */
const MAX_LEVELS = 8;
const KEY_OR_ESCAPE = /"\s*:|\\/;
const NUMBER = /^-?\d+$/;

/**
 * A text without the dropped and excluded entries of any JSON in it, and with only the last of a
 * repeated key. All else stays byte for byte. The caller still has to mask the result: only what
 * that would miss or break is masked here.
 */
export function filterJsonText(filter: TextFilter, text: string, place: Place, level = 0): string {
  if (!mayHideData(text, place, filter.mask)) return text;
  if (level === MAX_LEVELS) {
    filter.reporter.truncated(place.path, "max_depth", 1);
    return "…";
  }
  const root = scanJson(text);
  const filtered = writeEntries({ filter, text, level }, root, place);
  if (root.end === text.length) return filtered;
  filter.reporter.truncated(place.path, "max_string_length", text.length);
  return `${filtered}…`;
}

function mayHideData(text: string, place: Place, mask: boolean): boolean {
  if (text.includes('"') && KEY_OR_ESCAPE.test(text)) return true;
  return (mask && hasUnicodeEscape(text)) || (place.hasExclusions && text.includes("["));
}

function write(pass: Pass, span: JsonSpan, place: Place): string {
  if (span.kind === "string") return writeString(pass, span, place);
  if (span.kind === "word") return pass.text.slice(span.start, span.end);
  if (span.kind !== "deep") return writeEntries(pass, span, place);
  pass.filter.reporter.truncated(place.path, "max_depth", 1);
  return pass.text[span.start] === "[" ? '"[list]"' : '"[object]"';
}

function writeString({ filter, text, level }: Pass, span: JsonSpan, place: Place): string {
  const { start, end } = insideQuotes(text, span);
  const value = stringAt(text, span);
  const filtered = filterJsonText(filter, value, place, level + 1);
  const hasEscapes = value.length < end - start;
  const masked = filter.mask && hasEscapes ? maskText(filtered) : filtered;
  if (masked !== filtered) filter.reporter.masked(place.path);
  if (masked === value) return text.slice(span.start, span.end);
  const inside = JSON.stringify(masked).slice(1, -1);
  return text.slice(span.start, start) + inside + text.slice(end, span.end);
}

/** A number that a mask replaces gets quotes, so that JSON stays JSON. */
function writeEntry(pass: Pass, entry: JsonSpan, parent: JsonSpan, place: Place): string {
  const key = pass.text.slice(entry.entryStart, entry.start);
  const value = write(pass, entry, place);
  const isNumber = entry.kind === "word" && parent.kind !== "text" && NUMBER.test(value);
  const masked = pass.filter.mask && isNumber ? maskText(value) : value;
  if (masked === value) return key + value;
  pass.filter.reporter.masked(place.path);
  return key + JSON.stringify(masked);
}

function writeEntries(pass: Pass, span: JsonSpan, place: Place): string {
  const { text } = pass;
  const keeps = createEntryFilter(pass, span);
  let end = span.entries[0]?.entryStart ?? span.end;
  let result = text.slice(span.start, end);
  let hasKept = false;
  for (const [index, entry] of span.entries.entries()) {
    const child = placeOf(entry, index, span, place);
    if (keeps(entry, child)) {
      if (hasKept) result += text.slice(end, entry.entryStart);
      result += writeEntry(pass, entry, span, child);
      hasKept = true;
    }
    end = entry.end;
  }
  return result + text.slice(end, span.end);
}

/** Says of each entry of a span, in their order, whether it stays. */
function createEntryFilter(pass: Pass, span: JsonSpan): (entry: JsonSpan, place: Place) => boolean {
  const members = span.kind === "object" ? span.entries : [];
  const lastByKey = new Map(members.map((entry) => [entry.key, entry]));
  const hiddenKeys = keysHiddenBySiblings(pass, span);
  let isKept = true;
  return (entry, place) => {
    const { key } = entry;
    // In an object, what has no key is the rest of a broken value, and goes if that does.
    if (key === undefined && span.kind === "object") return isKept;
    const isDropped = place.isDropped || (key !== undefined && hiddenKeys.includes(key));
    if (isDropped) pass.filter.reporter.dropped(place.path);
    isKept = !isDropped && (lastByKey.get(key) ?? entry) === entry;
    return isKept;
  };
}

function placeOf(entry: JsonSpan, index: number, parent: JsonSpan, place: Place): Place {
  if (entry.key !== undefined) return place.key(entry.key, index);
  if (parent.kind !== "list") return place;
  return place.item(index, parent.isClosed ? parent.entries.length : undefined);
}

function keysHiddenBySiblings(pass: Pass, span: JsonSpan): string[] {
  const keys = span.entries.map(({ key }) => key ?? "").filter(dependsOnSiblings);
  return [...new Set(keys)].filter((key) => goesBeside(pass, key, span) || isUnnamed(key, span));
}

/** Siblings are tried one by one, since a key that is repeated may tell with any of its values. */
function goesBeside({ text, filter }: Pass, key: string, span: JsonSpan): boolean {
  return span.entries.some((entry) => {
    const sibling = (name: string): unknown =>
      name === entry.key && entry.kind === "string" ? stringAt(text, entry) : undefined;
    return sensitivityBeside(key, sibling, filter.dropsKey) !== undefined;
  });
}

/** An object that is cut short before its name, or a Kubernetes one before its kind, may have had any. */
function isUnnamed(key: string, span: JsonSpan): boolean {
  if (span.kind !== "object" || span.isClosed) return false;
  const has = (name: string): boolean => span.entries.some((entry) => entry.key === name);
  return isValueKey(key) ? !NAMING_KEYS.some(has) : has("apiVersion") && !has("kind");
}
