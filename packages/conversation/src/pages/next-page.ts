import { gapIn } from "@factgate/compact/internal";
import { handleAround } from "@factgate/detect/internal";
import type { JsonValue } from "@factgate/path";
import {
  type Cut,
  type Gap,
  largest,
  type Pageable,
  type PageableList,
  showItems,
  shownLength,
  textOf,
} from "@factgate/projection/internal";
import { budgetTooSmall } from "../errors.js";
import { type Answer, answerOf, type Style } from "../view.js";
import type { Document } from "./document.js";
import { withMore } from "./with-more.js";

/** What a ref points at. */
export interface Target {
  readonly documentId: string;
  readonly label: string;
  readonly content: Pageable;
  readonly gap: Gap;
}

/** The end of a gap at which a page is taken. */
export type Side = "start" | "end";

const AS_TEXT = "This is too large for one answer, and is shown as JSON text, a part at a time.";

/** Gives nothing if the document has no such gap. */
export function targetOf({ id, content: root }: Document, gap: Gap): Target | undefined {
  let [content, label]: [Pageable | undefined, string] = [root, ""];
  for (const position of gap.at) {
    if (content?.kind === "record") {
      ({ content, label = "" } = content.fields[position] ?? { content: undefined });
    } else {
      content = content?.kind === "list" ? content.items[position] : undefined;
    }
  }
  if (!content) return undefined;
  const length = content.kind === "list" ? content.items.length : textOf(content).length;
  return gap.from < gap.to && gap.to <= length
    ? { documentId: id, label, content, gap }
    : undefined;
}

/** The start or the end of a gap, within the contract's limit and the budget. */
export function nextPage(target: Target, side: Side, style: Style): Answer {
  const { content, gap } = target;
  if (content.kind !== "list") return nextText(target, side, style);
  const rows = nextRows(target, content, side, style);
  if (rows) return rows;
  const isLastRow = side === "end" && gap.to - gap.from > 1;
  return isLastRow ? lastLargeRow(target, content, style) : nextOfLargeRow(target, content, style);
}

function nextRows(
  target: Target,
  { items, limit }: PageableList,
  side: Side,
  style: Style,
): Answer | undefined {
  const { label, gap } = target;
  // A row that has been read in part stays in the gap, and goes on as text.
  const isBegun = gap.offset !== undefined;
  const whole = gap.to - gap.from - (isBegun ? 1 : 0);
  if (whole === 0 || (isBegun && side === "start")) return undefined;

  const withRows = (count: number): Answer => {
    const { part, rest } = split(gap, side === "start" ? gap.from + count : gap.to - count, side);
    const cuts = restOf(target, rest, items.length);
    const rows = showItems(items, part.from, part.to, { at: gap.at, label, cuts });
    return pageOf(target, rows, cuts, style);
  };
  // A limit of 0 shows only the count at first, and is no page size.
  // No row takes less than a character, and no encoding halves JSON.
  const most = Math.min(whole, limit || Infinity, style.budget);
  const rows =
    side === "start"
      ? items.slice(gap.from, gap.from + most)
      : items.slice(gap.to - most, gap.to).reverse();
  return longestFitting(countStartingWithin(rows, 2 * style.budget), withRows, style);
}

/** The part of a gap on one side of a place, and what is left. */
function split(gap: Gap, at: number, side: Side): { part: Gap; rest: Gap } {
  const [before, after] = [
    { ...gap, to: at },
    { ...gap, from: at },
  ];
  return side === "start" ? { part: before, rest: after } : { part: after, rest: before };
}

function countStartingWithin(rows: readonly Pageable[], room: number): number {
  let used = 0;
  for (const [count, row] of rows.entries()) {
    if (used > room) return count;
    used += shownLength(row);
  }
  return rows.length;
}

function nextText(target: Target, side: Side, style: Style): Answer {
  const { content, gap } = target;
  const text = textOf(content);
  const limit = (content.kind === "text" && content.limit) || Infinity;
  const withText = (room: number): Answer => {
    const edgeOfPart = side === "start" ? endOfPart : startOfPart;
    const { part, rest } = split(gap, edgeOfPart(text, gap.from, gap.to, room), side);
    const cuts = restOf(target, rest, text.length);
    return pageOf(target, text.slice(part.from, part.to), cuts, style, content.kind !== "text");
  };
  return longestFitting(Math.min(limit, style.budget), withText, style) ?? fail(style);
}

function nextOfLargeRow(
  target: Target,
  { items }: PageableList,
  style: Style,
  earlier: readonly Cut[] = [],
): Answer {
  const { at, from, to, offset = 0 } = target.gap;
  const text = items
    .slice(from, from + 1)
    .map(textOf)
    .join("");
  const withText = (room: number): Answer => {
    const end = endOfPart(text, offset, text.length, room);
    const rest = end < text.length ? { at, from, to, offset: end } : { at, from: from + 1, to };
    const cuts = [...restOf(target, rest, items.length), ...earlier];
    return pageOf(target, text.slice(offset, end), cuts, style, true);
  };
  return longestFitting(style.budget, withText, style) ?? fail(style);
}

/** A large row is read from its start, so it gets a ref of its own beside that of the rows before it. */
function lastLargeRow(target: Target, list: PageableList, style: Style): Answer {
  const { at, to } = target.gap;
  const earlier = restOf(target, { ...target.gap, to: to - 1 }, list.items.length);
  return nextOfLargeRow({ ...target, gap: { at, from: to - 1, to } }, list, style, earlier);
}

/** Where a part of at most `room` characters ends. A handle that is longer than that is a part by itself. */
function endOfPart(text: string, from: number, to: number, room: number): number {
  const end = from + gapIn(text.slice(from, to), room, "first").from;
  return end > from ? end : (handleAround(text, from + 1)?.end ?? to);
}

/** Where such a part starts, if it is taken from the end. */
function startOfPart(text: string, from: number, to: number, room: number): number {
  const gap = gapIn(text.slice(from, to), room, "last");
  if (gap.from === gap.to) return from;
  const start = from + gap.to;
  return start < to ? start : (handleAround(text, to - 1)?.start ?? from);
}

/** Pages and searches cover only what the contract's limit left. */
export function boundaryNotes(content: Pageable): string[] {
  if (content.kind !== "list" || content.total <= content.items.length) return [];
  return [`Only ${content.items.length} of ${content.total} rows can be read or searched.`];
}

function restOf({ label }: Target, gap: Gap, total: number): Cut[] {
  return gap.from < gap.to ? [{ ...gap, label, total }] : [];
}

function pageOf(
  target: Target,
  value: JsonValue,
  cuts: readonly Cut[],
  style: Style,
  isJsonText = false,
): Answer {
  const notes = [...(isJsonText ? [AS_TEXT] : []), ...boundaryNotes(target.content)];
  const view = {
    display: Object.fromEntries([[target.label, value]]),
    ...(notes.length > 0 && { notes }),
  };
  return answerOf(withMore(view, cuts, target.documentId), style);
}

/** The page with the largest amount, from 1 to `most`, that fits. */
function longestFitting(
  most: number,
  pageWith: (amount: number) => Answer,
  style: Style,
): Answer | undefined {
  const extra = largest(most - 1, (more) => pageWith(1 + more).text.length <= style.budget);
  return extra === undefined ? undefined : pageWith(1 + extra);
}

function fail(style: Style): never {
  throw budgetTooSmall(style.budget);
}
