import { gapIn, splitRoom } from "@factgate/compact/internal";
import type { JsonValue } from "@factgate/path";
import type { Pageable, PageableList, PageableText } from "./pageable.js";

/** The part of a list or a text that has not been shown. */
export interface Gap {
  /** The positions of the fields and items that lead to it. */
  readonly at: readonly number[];
  readonly from: number;
  readonly to: number;
  /** How much has been shown of the item at `from`, if it is too large and is read as JSON text. */
  readonly offset?: number;
}

/** A gap, as a view tells of it. */
export interface Cut extends Gap {
  readonly label: string;
  readonly total: number;
}

/** Where some content stands, and the list to which its cuts are added. */
export interface Place {
  readonly at: readonly number[];
  readonly label: string;
  readonly cuts: Cut[];
}

/** Content within the contract's own limits. */
export function show(content: Pageable, place: Place): JsonValue {
  if (content.kind === "value") return content.value;
  if (content.kind === "text") return showText(content, Infinity, place);
  if (content.kind === "list") return showList(content, Infinity, place);
  return Object.fromEntries(
    content.fields.map(({ label, content: inner }, index) => [
      label,
      show(inner, { ...place, label, at: [...place.at, index] }),
    ]),
  );
}

/** Where the budget cuts a text at one end, nothing marks it: the pages together are the text. */
export function showText(
  { text, limit = Infinity, keep }: PageableText,
  room: number,
  place: Place,
): string {
  const isByLimit = limit <= room;
  const { from, to } = gapIn(text, isByLimit ? limit - 1 : room, keep);
  if (from === to) return text;
  place.cuts.push({ at: place.at, label: place.label, from, to, total: text.length });
  return text.slice(0, from) + (isByLimit || keep === "ends" ? "…" : "") + text.slice(to);
}

export function showList(
  { items, limit = Infinity, keep }: PageableList,
  room: number,
  place: Place,
): JsonValue[] {
  const { head, tail } = splitRoom(Math.min(items.length, limit, room), keep);
  const to = items.length - tail;
  if (head < to) {
    place.cuts.push({ at: place.at, label: place.label, from: head, to, total: items.length });
  }
  return [...showItems(items, 0, head, place), ...showItems(items, to, items.length, place)];
}

export function showItems(
  items: readonly Pageable[],
  from: number,
  to: number,
  place: Place,
): JsonValue[] {
  return items
    .slice(from, to)
    .map((item, index) => show(item, { ...place, at: [...place.at, from + index] }));
}

/** Content without any limit. */
export function wholeOf(content: Pageable): JsonValue {
  if (content.kind === "value") return content.value;
  if (content.kind === "text") return content.text;
  if (content.kind === "list") return content.items.map(wholeOf);
  return Object.fromEntries(
    content.fields.map(({ label, content: inner }) => [label, wholeOf(inner)]),
  );
}

const lengths = new WeakMap<Pageable, number>();

/** The length of what {@link show} gives, as JSON. */
export function shownLength(content: Pageable): number {
  const length =
    lengths.get(content) ?? JSON.stringify(show(content, { at: [], label: "", cuts: [] })).length;
  lengths.set(content, length);
  return length;
}

const texts = new WeakMap<Pageable, string>();

/** A text itself, and anything else as JSON. */
export function textOf(content: Pageable): string {
  if (content.kind === "text") return content.text;
  const text = texts.get(content) ?? JSON.stringify(wholeOf(content));
  texts.set(content, text);
  return text;
}
