// What a model is told, so that it does not take a part for the whole.
import type { Report } from "@factgate/compact";
import type { Caveat } from "./caveat.js";
import { type Drift, type DriftCode, describeDrift } from "./drift.js";

const MASK_NOTE =
  "Marks such as [secret] and [email] stand for values that were taken out. Never write one back.";

/** A report's paths hold keys from the reply, so cuts inside a value are told without their place. */
export const CAVEAT_NOTES: Record<Caveat["code"], string> = {
  max_items: "Some lists show only some of their rows.",
  max_list_items: "Some lists show only some of their items.",
  max_object_items: "Some objects show only their first keys.",
  max_string_length: "Some text is cut short, where … stands.",
  max_depth: "Deeply nested values are shown as [object] or [list].",
  max_total_length: "Some values are shown only in part.",
  hidden: MASK_NOTE,
  no_values: "A total is left out, since there are no values for it.",
  lost_values: "A total is left out, since some of its values could not be read.",
  not_numbers: "A total is left out, since not all of its values are numbers.",
  doubtful_numbers:
    "A total is left out, since it is not clear whether its numbers have a decimal point or a decimal comma.",
  several_currencies: "A total is left out, since its amounts are in several currencies.",
  blank_rows: "A table has rows whose cells are all empty. They count as rows.",
  total_row: "A table's row that is the total of others is not shown or counted.",
  text_order:
    "Some rows are sorted as text, since not all values could be read as numbers. Do not take the first for the largest or smallest.",
  cursor:
    "The paging cursor is left out, since its page would skip the rows that are not shown. Ask for a smaller page, or narrow the request.",
  binary: "[binary] stands for data that is no text, which was left out. Never write it back.",
  media: "Images and audio are left out, since they cannot be checked for private data.",
  no_data: "The reply holds no data that can be shown.",
  other_data: "The reply has several pieces of data. Only the first is shown.",
  other_parts: "The reply has other parts, which are not shown.",
  task_failed: "The task did not succeed: it failed, or was rejected or cancelled.",
  tool_failed: "The tool reported an error.",
};

const COUNT_IS_DOUBTFUL = "Do not trust an empty list or a count of 0.";
const ADVICE: Record<DriftCode, string> = {
  no_facts: "Do not take this for an empty result.",
  missing_required: "What is shown may be incomplete.",
  wrong_type: "What is shown is incomplete.",
  where_path_missing: COUNT_IS_DOUBTFUL,
  empty_rows: COUNT_IS_DOUBTFUL,
  not_parsed: "This does not mean that the call failed.",
};

export function driftNotes(drift: readonly Drift[] = []): string[] {
  return drift.map((one) => `${describeDrift(one)} ${ADVICE[one.code]}`);
}

export function caveatNotes(caveats: readonly Caveat[] = []): string[] {
  return caveats.map(({ code }) => CAVEAT_NOTES[code]);
}

/** For a copy that has only its report to say what was cut, which lists no more than 20 cuts. */
export function reportedCutNotes({ truncated = [], more }: Report = {}): string[] {
  const notes = new Set(truncated.map(({ limit }) => CAVEAT_NOTES[limit]));
  return [...notes, ...(more && notes.size > 0 ? ["More may have been cut."] : [])];
}

export function maskNotes(report: Report | undefined): string[] {
  return report?.masked ? [MASK_NOTE] : [];
}
