import { keptItems } from "@factgate/compact/internal";
import type { Unmatched } from "./unmatched.js";
import type { Layout, LayoutItem } from "./view.js";

/** All that goes into a prompt. */
export interface Content {
  readonly matched: readonly Layout[];
  readonly unmatched: readonly Unmatched[];
  /** How many unmatched replies there were before any was left out. */
  readonly unmatchedCount: number;
  readonly notes: readonly string[];
}

type Fits = (content: Content) => boolean;

/** The most of `content` that `fits`, or `undefined` if not even an empty prompt does. */
export function shrink(content: Content, fits: Fits): Content | undefined {
  if (fits(content)) return content;
  const withUnmatched = (count: number): Content => ({
    ...content,
    unmatched: content.unmatched.slice(0, count),
  });
  const onlyMatched = withUnmatched(0);
  return (
    largestFitting(content.unmatched.length - 1, withUnmatched, fits) ??
    shrinkFacts(withoutOversizedRows(onlyMatched, fits), fits) ??
    shrinkSummaries(onlyMatched, fits)
  );
}

/** All lists share one cap on their rows, so one whose first row can never fit would empty the others. */
function withoutOversizedRows(content: Content, fits: Fits): Content {
  const longestFirst = content.matched
    .flatMap(({ items }) => items.filter((item) => rowCountOf(item) > 0))
    .map((item) => ({ item, length: JSON.stringify(withRows(item, 1)).length }))
    .sort((one, other) => other.length - one.length);
  const oversized = new Set<LayoutItem>();
  for (const { item } of longestFirst) {
    const alone = { summary: null, items: [withRows(item, 1)], notes: [] };
    if (fits({ ...content, matched: [alone] })) break;
    oversized.add(item);
  }
  return withItems(content, (items) =>
    items.map((item) => (oversized.has(item) ? withRows(item, 0) : item)),
  );
}

/**
 * Rows go before root facts, from the longest lists first. But a fact that is longer than a row of
 * each list goes before the last rows do, and the room that it frees is given back to them.
 */
function shrinkFacts(content: Content, fits: Fits): Content | undefined {
  const items = content.matched.flatMap((layout) => layout.items);
  const shortestFirst = items
    .map((item) => ({ item, length: JSON.stringify(withRows(item, 0)).length }))
    .sort((one, other) => one.length - other.length);
  const keep = (count: number, rows: number): Content => {
    const kept = new Set(shortestFirst.slice(0, count).map(({ item }) => item));
    const fewer = withItems(content, (own) =>
      own.filter((item) => kept.has(item)).map((item) => withRows(item, rows)),
    );
    const note = `${count} of ${items.length} facts`;
    return count === items.length ? fewer : { ...fewer, notes: [...content.notes, note] };
  };
  const mostFacts = (rows: number) => largest(items.length, (count) => fits(keep(count, rows)));

  const lists = items.filter(({ value }) => Array.isArray(value));
  const firstRowsLength = JSON.stringify(lists.map((item) => withRows(item, 1))).length;
  const shortCount = shortestFirst.filter(({ length }) => length <= firstRowsLength).length;
  const leastRows = (mostFacts(1) ?? -1) >= shortCount ? 1 : 0;
  const count = mostFacts(leastRows);
  if (count === undefined) return undefined;

  const longest = items.reduce((most, item) => Math.max(most, rowCountOf(item)), leastRows);
  return largestFitting(longest - leastRows, (more) => keep(count, leastRows + more), fits);
}

function shrinkSummaries(content: Content, fits: Fits): Content | undefined {
  const factCount = content.matched.reduce((sum, { items }) => sum + items.length, 0);
  const { matched } = withItems(content, () => []);
  const notes = [...content.notes, ...(factCount > 0 ? [`0 of ${factCount} facts`] : [])];
  const keep = (count: number): Content => ({
    ...content,
    matched: matched.slice(0, count),
    notes: [...notes, `${count} of ${matched.length} replies`],
  });
  return largestFitting(matched.length - 1, keep, fits);
}

function largestFitting(most: number, keep: (amount: number) => Content, fits: Fits) {
  const amount = largest(most, (one) => fits(keep(one)));
  return amount === undefined ? undefined : keep(amount);
}

/** The largest amount up to `most` that passes. It was seen to, so an uneven measure cannot break a cap. */
export function largest(most: number, passes: (amount: number) => boolean): number | undefined {
  if (most < 0) return undefined;
  // The whole needs no note on what is missing, so it may pass where a little less does not.
  if (passes(most)) return most;
  if (most === 0 || !passes(0)) return undefined;
  let [low, high] = [0, most - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function rowCountOf({ value }: LayoutItem): number {
  return Array.isArray(value) ? value.length : 0;
}

function withRows(item: LayoutItem, count: number): LayoutItem {
  const { value, keep = "first" } = item;
  return Array.isArray(value) ? { ...item, value: keptItems(value, count, keep) } : item;
}

function withItems(content: Content, change: (items: readonly LayoutItem[]) => LayoutItem[]) {
  const matched = content.matched.map((layout) => ({ ...layout, items: change(layout.items) }));
  return { ...content, matched };
}
