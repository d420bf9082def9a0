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

/** The start of a gap, within the contract's limit and the budget. */
export function nextPage(target: Target, style: Style): Answer {
  const { content, gap } = target;
  if (content.kind !== "list") return nextText(target, style);
  const rows = gap.offset === undefined ? nextRows(target, content, style) : undefined;
  return rows ?? nextOfLargeRow(target, content, style);
}

function nextRows(
  target: Target,
  { items, limit }: PageableList,
  style: Style,
): Answer | undefined {
  const { label, gap } = target;
  const withRows = (count: number): Answer => {
    const cuts = restOf(target, { ...gap, from: gap.from + count }, items.length);
    const rows = showItems(items, gap.from, gap.from + count, { at: gap.at, label, cuts });
    return pageOf(target, rows, cuts, style);
  };
  // A limit of 0 shows only the count at first, and is no page size.
  const most = Math.min(gap.to - gap.from, limit || Infinity);
  // No row takes less than a character, and no encoding halves JSON.
  const rows = items.slice(gap.from, gap.from + Math.min(most, style.budget));
  return longestFitting(countStartingWithin(rows, 2 * style.budget), withRows, style);
}

function countStartingWithin(rows: readonly Pageable[], room: number): number {
  let used = 0;
  for (const [count, row] of rows.entries()) {
    if (used > room) return count;
    used += shownLength(row);
  }
  return rows.length;
}

function nextText(target: Target, style: Style): Answer {
  const { content, gap } = target;
  const text = textOf(content);
  const limit = (content.kind === "text" && content.limit) || Infinity;
  const withText = (room: number): Answer => {
    const end = endOfPart(text, gap.from, gap.to, room);
    const cuts = restOf(target, { ...gap, from: end }, text.length);
    return pageOf(target, text.slice(gap.from, end), cuts, style, content.kind !== "text");
  };
  return longestFitting(Math.min(limit, style.budget), withText, style) ?? fail(style);
}

function nextOfLargeRow(target: Target, { items }: PageableList, style: Style): Answer {
  const { at, from, to, offset = 0 } = target.gap;
  const text = items
    .slice(from, from + 1)
    .map(textOf)
    .join("");
  const withText = (room: number): Answer => {
    const end = endOfPart(text, offset, text.length, room);
    const rest = end < text.length ? { at, from, to, offset: end } : { at, from: from + 1, to };
    return pageOf(target, text.slice(offset, end), restOf(target, rest, items.length), style, true);
  };
  return longestFitting(style.budget, withText, style) ?? fail(style);
}

/** Where a part of at most `room` characters ends. A handle that is longer than that is a part by itself. */
function endOfPart(text: string, from: number, to: number, room: number): number {
  const end = from + gapIn(text.slice(from, to), room, "first").from;
  return end > from ? end : (handleAround(text, from + 1)?.end ?? to);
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
