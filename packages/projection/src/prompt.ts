import { compact } from "@factgate/compact";
import type { JsonObject } from "@factgate/path";
import { type Content, shrink } from "./budget.js";
import { ProjectionError } from "./errors.js";
import { fenceData } from "./fence.js";
import { CAVEAT_NOTES, caveatNotes, maskNotes, reportedCutNotes } from "./notes.js";
import type { AnyProjection } from "./project.js";
import type { ProjectionResult } from "./project-all.js";
import type { Unmatched } from "./unmatched.js";
import { layoutOf, viewOf } from "./view.js";

export interface PromptOptions {
  /** Turns the data into text. Default: compact JSON. */
  readonly encode?: (data: JsonObject) => string;
  /** A hard cap on `measure` of the whole text. */
  readonly budget?: number;
  /** Default: the text's length. Pass a tokenizer's count for a budget in tokens. */
  readonly measure?: (text: string) => number;
}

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
    unmatchedCount: result.unmatched.length,
    notes: resultNotes(result),
  };
  if (budget === undefined) return write(whole);

  const fitting = shrink(whole, (content) => measure(write(content)) <= budget);
  if (fitting) return write(fitting);
  throw new ProjectionError("budget_too_small", `Nothing fits a budget of ${budget}. Raise it.`);
}

function resultNotes({ matched, unmatched, caveats }: ProjectionResult<AnyProjection>): string[] {
  const isEmpty = matched.length + unmatched.length === 0;
  return [...caveatNotes(caveats), ...(isEmpty ? [CAVEAT_NOTES.no_data] : [])];
}

function dataOf({ matched, unmatched, unmatchedCount, notes }: Content): JsonObject {
  const data: JsonObject = {};
  if (matched.length > 0) data.matched = matched.map(viewOf);
  if (unmatched.length > 0) {
    data.unmatched = {
      note: "Not understood: no contract covers these replies. Base no action on them.",
      replies: unmatched.map(unmatchedView),
    };
  }
  const leftOut = unmatchedCount - unmatched.length;
  const allNotes = leftOut > 0 ? [...notes, `${leftOut} unmatched left out`] : [...notes];
  if (allNotes.length > 0) data.notes = allNotes;
  return data;
}

function unmatchedView({ schema, data, _compact: report, caveats }: Unmatched): JsonObject {
  // The id is as unreviewed as the data, so it is masked too.
  const { value: id = null } = compact(schema, { mask: true });
  const notes = [...caveatNotes(caveats), ...reportedCutNotes(report), ...maskNotes(report)];
  return { schema: id, ...(data !== undefined && { data }), ...(notes.length > 0 && { notes }) };
}
