import type { JsonSpan } from "../json/scan-json.js";
import { type Entry, walkJson } from "../json/walk-json.js";
import type { Range } from "../span.js";

/** A position in JSON, as the caller's own rules see it. */
export interface Position<Self> {
  /** Whether those rules remove what is here. */
  readonly isDropped: boolean;
  /** Whether they may remove an item of a list below. */
  readonly hasExclusions: boolean;
  key(key: string, index: number): Self;
  /** A list that is cut short has no length. */
  item(index: number, length: number | undefined): Self;
}

/** A stretch without which the JSON around it is still JSON, or one that could not be read. */
export interface EntrySpan<Place> extends Range {
  /** `repeated`: a later member has the same key, and is the one that a parser would take. */
  readonly cause: "sensitive" | "repeated" | "too_deep" | "too_long";
  readonly place: Place;
}

/** The last entry that went. It leads if all before it went too. */
interface Gone extends Pick<Entry, "parent" | "index"> {
  readonly leads: boolean;
}

/** The whole entries, key and comma included, that must go from any JSON in a text. In order. */
export function findEntries<Place extends Position<Place>>(
  text: string,
  start: Place,
  dropsKey?: (key: string) => boolean,
): EntrySpan<Place>[] {
  const spans: EntrySpan<Place>[] = [];
  const isRepeated = createRepeatTest();
  let last: Gone | undefined;
  walkJson(text, start, {
    dropsKey,
    readsLists: start.hasExclusions,
    skip: (start, end, cause, place) => spans.push({ start, end, cause, place }),
    enter(entry, outer) {
      const { span, parent, index, sensitivity } = entry;
      const place = placeOf(entry, outer);
      const previous = last?.parent === parent && last.index === index - 1 ? last : undefined;
      // In an object, what has no key is the rest of a broken value, and goes if that does.
      const isRest = previous && span.key === undefined && parent.kind === "object";
      const isSensitive = sensitivity !== undefined || place.isDropped;
      if (!isSensitive && !isRest && !isRepeated(entry)) return place;

      last = { parent, index, leads: index === 0 || previous?.leads === true };
      const cause = isSensitive ? "sensitive" : "repeated";
      spans.push({ ...withComma(entry, last.leads), cause, place });
      return undefined;
    },
  });
  return spans;
}

function placeOf<Place extends Position<Place>>({ span, parent, index }: Entry, outer: Place) {
  if (span.key !== undefined) return outer.key(span.key, index);
  if (parent.kind !== "list") return outer;
  return outer.item(index, parent.isCutOff ? undefined : parent.entries.length);
}

/** An entry takes the comma before it, unless nothing stays there. */
function withComma({ span, parent: { entries }, index, layer }: Entry, leads: boolean): Range {
  const start = leads ? span.entryStart : (entries[index - 1]?.end ?? span.entryStart);
  const end = leads ? (entries[index + 1]?.entryStart ?? span.end) : span.end;
  return { start: layer.locate(start), end: layer.locate(end) };
}

function createRepeatTest(): (entry: Entry) => boolean {
  const lastByKey = new Map<JsonSpan, Map<unknown, JsonSpan>>();
  return ({ span, parent }) => {
    if (parent.kind !== "object" || span.key === undefined) return false;
    const members = lastByKey.get(parent) ?? new Map(parent.entries.map((one) => [one.key, one]));
    lastByKey.set(parent, members);
    return members.get(span.key) !== span;
  };
}
