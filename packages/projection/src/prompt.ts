import { compact } from "@factgate/compact";
import type { JsonObject } from "@factgate/path";
import { itemsWithoutCursors } from "./cursors.js";
import { ProjectionError } from "./errors.js";
import { fenceData } from "./fence.js";
import { CAVEAT_NOTES, caveatNotes, maskNotes, reportedCutNotes } from "./notes.js";
import { type Allowance, fitFacts, itemsWithin, largest } from "./pages/budget.js";
import { pageableOf } from "./pages/pageable.js";
import type { AnyProjection } from "./project.js";
import type { ProjectionResult } from "./project-all.js";
import type { Unmatched } from "./unmatched.js";
import { type Layout, type LayoutItem, layoutOf, viewOf } from "./view.js";

export interface PromptOptions {
  /** Turns the data into text. Default: compact JSON. */
  readonly encode?: (data: JsonObject) => string;
  /** A hard cap on `measure` of the whole text. */
  readonly budget?: number;
  /** Default: the text's length. Pass a tokenizer's count for a budget in tokens. */
  readonly measure?: (text: string) => number;
}

/** All that goes into a prompt. */
interface Content {
  readonly matched: readonly Layout[];
  readonly unmatched: readonly Unmatched[];
  readonly notes: readonly string[];
}

type Fits = (content: Content) => boolean;

/**
 * One fenced block of data for a model. To meet a budget it gives up unmatched replies, then rows
 * of the longest lists and root facts, and says so. If nothing fits it throws `budget_too_small`.
 *
 * @example
 * const result = await projectAll(defineContract({ include: ["id"] }), [{ id: 7 }]);
 * toPrompt(result, { budget: 2000 }); // {"matched":[{"display":{"id":7}}]} in a fence
 */
export function toPrompt(
  result: ProjectionResult<AnyProjection>,
  options: PromptOptions = {},
): string {
  const { encode, budget, measure = (text) => text.length } = options;
  const write = (content: Content): string => fenceData(dataOf(content), encode);
  const whole: Content = {
    matched: result.matched.map(layoutOf),
    unmatched: result.unmatched,
    notes: resultNotes(result),
  };
  if (budget === undefined) return write(whole);

  const fitting = shrink(whole, (content) => measure(write(content)) <= budget);
  if (fitting) return write(fitting);
  throw new ProjectionError("budget_too_small", `Nothing fits a budget of ${budget}. Raise it.`);
}

/** The most of `whole` that `fits`, or `undefined` if not even an empty prompt does. */
function shrink(whole: Content, fits: Fits): Content | undefined {
  const { unmatched } = whole;
  const withUnmatched = (count: number): Content => {
    const leftOut = unmatched.length - count;
    const kept = { ...whole, unmatched: unmatched.slice(0, count) };
    return leftOut > 0 ? withNote(kept, `${leftOut} unmatched left out`) : kept;
  };
  const count = largest(unmatched.length, (one) => fits(withUnmatched(one)));
  return count === undefined ? shrinkMatched(withUnmatched(0), fits) : withUnmatched(count);
}

function shrinkMatched(whole: Content, fits: Fits): Content | undefined {
  const replies = whole.matched.map((layout) => ({ layout, record: pageableOf(layout) }));
  const facts = replies.flatMap(({ record }) => record.fields.map(({ content }) => content));
  const within = (allowance: Allowance): Content => {
    const matched = replies.map(({ layout, record }) =>
      withItems(layout, itemsWithin(record, allowance)),
    );
    const { size } = allowance.facts;
    const kept = { ...whole, matched };
    return size < facts.length ? withNote(kept, `${size} of ${facts.length} facts`) : kept;
  };
  const allowance = fitFacts({ facts, optional: facts }, (one) => fits(within(one)));
  if (allowance) return within(allowance);

  const bare = within({ facts: new Set(), room: 0 });
  const withReplies = (count: number): Content =>
    withNote(
      { ...bare, matched: bare.matched.slice(0, count) },
      `${count} of ${replies.length} replies`,
    );
  const count = largest(replies.length - 1, (one) => fits(withReplies(one)));
  return count === undefined ? undefined : withReplies(count);
}

/** What a budget cuts from a prompt is gone for good. */
function withItems(layout: Layout, items: readonly LayoutItem[]): Layout {
  const isCut = items.some(({ value, total = 0 }) => Array.isArray(value) && value.length < total);
  if (!isCut) return { ...layout, items };
  const notes = new Set(layout.notes);
  const kept = itemsWithoutCursors(items, () => notes.add(CAVEAT_NOTES.cursor));
  return { ...layout, items: kept, notes: [...notes] };
}

function withNote(content: Content, note: string): Content {
  return { ...content, notes: [...content.notes, note] };
}

function resultNotes({ matched, unmatched, caveats }: ProjectionResult<AnyProjection>): string[] {
  const isEmpty = matched.length + unmatched.length === 0;
  return [...caveatNotes(caveats), ...(isEmpty ? [CAVEAT_NOTES.no_data] : [])];
}

function dataOf({ matched, unmatched, notes }: Content): JsonObject {
  const data: JsonObject = {};
  if (matched.length > 0) data.matched = matched.map(viewOf);
  if (unmatched.length > 0) {
    data.unmatched = {
      note: "Not understood: no contract covers these replies. Base no action on them.",
      replies: unmatched.map(unmatchedView),
    };
  }
  if (notes.length > 0) data.notes = [...notes];
  return data;
}

function unmatchedView({ schema, data, _compact: report, caveats }: Unmatched): JsonObject {
  // The id is as unreviewed as the data, so it is masked too.
  const { value: id = null } = compact(schema, { mask: true });
  const notes = [...caveatNotes(caveats), ...reportedCutNotes(report), ...maskNotes(report)];
  return { schema: id, ...(data !== undefined && { data }), ...(notes.length > 0 && { notes }) };
}
