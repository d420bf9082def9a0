import { splitRoom } from "@factgate/compact/internal";
import type { JsonValue } from "@factgate/path";
import {
  type Layout,
  largest,
  type Pageable,
  type PageableList,
  TEXT_KEY,
  viewOf,
} from "@factgate/projection/internal";
import { budgetTooSmall } from "../errors.js";
import { type Answer, answerOf, type Style } from "../view.js";
import { type Document, recordOf } from "./document.js";
import { type Cut, type Place, show, showList, shownLength, showText, textOf } from "./show.js";
import { MAX_MORE, withMore } from "./with-more.js";

/** An answer, and the document that its refs point into if it has any. */
export interface FirstPage {
  readonly answer: Answer;
  readonly document?: Document;
}

type Heading = Pick<Layout, "summary" | "notes">;

/** A fact this short is not worth a ref, which is longer. */
const LEAST_ROOM = 64;
const AS_TEXT = "The reply is too large for one answer, and is shown as JSON text.";

/** As much of a document as fits the budget. Every fact gets the same room, so the longest give way first. */
export function firstPage(document: Document, heading: Heading, style: Style): FirstPage {
  const page =
    fitOneText(document, heading, style) ??
    fit(document, heading, style, LEAST_ROOM) ??
    fit(document, heading, style, 0);
  if (page) return page;
  // Too many facts, or too long a summary: all of it becomes one text, which can always be paged.
  const whole = `{"summary":${JSON.stringify(heading.summary)},"display":${textOf(document.content)}}`;
  const content = recordOf("reply", { kind: "text", text: whole, keep: "first" });
  const asText = fit(
    { ...document, content },
    { summary: null, notes: [...heading.notes, AS_TEXT] },
    style,
    0,
  );
  if (asText) return asText;
  throw budgetTooSmall(style.budget);
}

/** A text that is not escaped gives way a character for a character, so no search is needed. */
function fitOneText(document: Document, heading: Heading, style: Style): FirstPage | undefined {
  const [only, other] = document.content.fields;
  if (other || only?.label !== TEXT_KEY) return undefined;
  let room = style.budget;
  for (let tries = 0; room > 0 && tries < 3; tries++) {
    const { answer } = layOut(document, heading, style, room);
    if (answer.text.length <= style.budget) return pageOf(answer, document);
    room -= answer.text.length - style.budget;
  }
  return undefined;
}

function fit(
  document: Document,
  heading: Heading,
  style: Style,
  least: number,
): FirstPage | undefined {
  const fits = (room: number): boolean => {
    const { answer, cuts } = layOut(document, heading, style, least + room);
    return (
      answer.text.length <= style.budget &&
      cuts.filter(({ at }) => at.length === 1).length <= MAX_MORE
    );
  };
  // An encoding may be shorter than the JSON by which room is measured.
  const most = 2 * style.budget;
  const room = largest(most, fits) ?? firstFitting(most, fits);
  if (room === undefined) return undefined;
  const { answer } = layOut(document, heading, style, least + room);
  return pageOf(answer, document);
}

function pageOf(answer: Answer, document: Document): FirstPage {
  return answer.view.more ? { answer, document } : { answer };
}

/** With too little room there are more cuts than a view can list, so the least may fail where more does not. */
function firstFitting(most: number, fits: (room: number) => boolean): number | undefined {
  for (let room = most >> 1; room > 0; room >>= 1) if (fits(room)) return room;
  return undefined;
}

function layOut({ id, content: root }: Document, heading: Heading, style: Style, room: number) {
  const cuts: Cut[] = [];
  const items = root.fields.flatMap(({ label, content }, index): Layout["items"] => {
    const value = showWithin(content, room, { at: [index], label, cuts });
    if (value === undefined) return [];
    return content.kind === "list"
      ? [{ label, value, total: content.total, keep: content.keep }]
      : [{ label, value, total: undefined }];
  });
  return { cuts, answer: answerOf(withMore(viewOf({ ...heading, items }), cuts, id), style) };
}

/** Gives nothing for a value that is too large, which can then be read as JSON text. */
function showWithin(content: Pageable, room: number, place: Place): JsonValue | undefined {
  if (content.kind === "text") return showText(content, room, place);
  if (content.kind === "list") return showList(content, countFitting(content, room), place);
  if (shownLength(content) <= Math.max(room, LEAST_ROOM)) return show(content, place);
  const { length } = textOf(content);
  place.cuts.push({ at: place.at, label: place.label, from: 0, to: length, total: length });
  return undefined;
}

function countFitting({ items, keep }: PageableList, room: number): number {
  let used = 0;
  for (let count = 0; count < items.length; count++) {
    const [before, after] = [splitRoom(count, keep), splitRoom(count + 1, keep)];
    const next = after.head > before.head ? items[before.head] : items.at(-after.tail);
    used += next ? shownLength(next) + 1 : 0;
    if (used > room) return count;
  }
  return items.length;
}
