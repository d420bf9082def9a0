import type { Keep, LimitName } from "@factgate/compact";

/** What stood around a reply's data, and changes what the facts mean. */
export type EnvelopeCode =
  "binary" | "media" | "no_data" | "other_data" | "other_parts" | "task_failed" | "tool_failed";

/** Why a total is left out of the summary. */
export type NoTotalCode =
  "no_values" | "lost_values" | "not_numbers" | "doubtful_numbers" | "several_currencies";

/** What was done, or left undone, so that no value misleads. */
export type ValueCode = NoTotalCode | "total_row" | "blank_rows" | "text_order" | "cursor";

/** A reason not to take a projection for the whole reply. It holds nothing from the reply. */
export type Caveat = {
  /** The limit that cut something, what stood around the data, or what was left out. */
  code: LimitName | EnvelopeCode | ValueCode | "hidden";
  /** For a list at the root that was cut: its name in `display`, and its length before. */
  label?: string;
  total?: number;
  /** Which of its rows were kept, if not the first. */
  keep?: Keep;
};

/** A copy with these caveats too, each code once. */
export function withCaveats<Result extends { caveats?: Caveat[] }>(
  result: Result,
  added: readonly Caveat[],
): Result {
  if (added.length === 0) return result;
  const own = result.caveats ?? [];
  const others = [...new Map(added.map((caveat) => [caveat.code, caveat])).values()].filter(
    ({ code }) => !own.some((caveat) => caveat.code === code),
  );
  return others.length === 0 ? result : { ...result, caveats: [...own, ...others] };
}
