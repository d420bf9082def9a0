import type { Shown, ShownEntry } from "./for-model.js";
import type { Unmatched } from "./unmatched.js";

/** All that goes into a prompt. */
export interface Content {
  readonly matched: readonly Shown[];
  readonly unmatched: readonly Unmatched[];
  /** How many unmatched replies there were before any was left out. */
  readonly unmatchedCount: number;
  readonly notes: readonly string[];
}

/** One kind of thing to give up. `keep(0)` gives up all of it, and `keep(size)` none. */
interface Sacrifice {
  readonly size: number;
  readonly keep: (amount: number) => Content;
}

const IN_ORDER = [unmatchedReplies, rows, rootFacts, summaries];

/** The most of `content` that `fits`, or `undefined` if not even an empty prompt does. */
export function shrink(content: Content, fits: (content: Content) => boolean): Content | undefined {
  if (fits(content)) return content;
  let rest = content;
  for (const sacrificeOf of IN_ORDER) {
    const { size, keep } = sacrificeOf(rest);
    if (size === 0) continue;
    rest = keep(0);
    if (fits(rest)) return keep(largest(size - 1, (amount) => fits(keep(amount))));
  }
  return undefined;
}

/** Ends only on 0 or on an amount that it saw pass, so an uneven measure cannot break the cap. */
function largest(most: number, passes: (amount: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function unmatchedReplies(content: Content): Sacrifice {
  return {
    size: content.unmatched.length,
    keep: (count) => ({ ...content, unmatched: content.unmatched.slice(0, count) }),
  };
}

/** One cap on the length of every list takes rows from the longest first. */
function rows(content: Content): Sacrifice {
  const lengthOf = ({ value }: ShownEntry): number => (Array.isArray(value) ? value.length : 0);
  const capped = (entry: ShownEntry, cap: number): ShownEntry =>
    Array.isArray(entry.value) ? { ...entry, value: entry.value.slice(0, cap) } : entry;
  return {
    size: entriesOf(content).reduce((most, entry) => Math.max(most, lengthOf(entry)), 0),
    keep: (cap) => withEntries(content, (entries) => entries.map((entry) => capped(entry, cap))),
  };
}

/** The longest go first, so that as many facts as possible stay. */
function rootFacts(content: Content): Sacrifice {
  const shortestFirst = entriesOf(content)
    .map((entry) => ({ entry, length: JSON.stringify(entry).length }))
    .sort((one, other) => one.length - other.length)
    .map(({ entry }) => entry);
  return {
    size: shortestFirst.length,
    keep: (count) => {
      const kept = new Set(shortestFirst.slice(0, count));
      return {
        ...withEntries(content, (entries) => entries.filter((entry) => kept.has(entry))),
        notes: [`${count} of ${shortestFirst.length} facts`],
      };
    },
  };
}

function summaries(content: Content): Sacrifice {
  const { matched, notes } = content;
  return {
    size: matched.length,
    keep: (count) => ({
      ...content,
      matched: matched.slice(0, count),
      notes: [...notes, `${count} of ${matched.length} replies`],
    }),
  };
}

function entriesOf({ matched }: Content): ShownEntry[] {
  return matched.flatMap(({ entries }) => entries);
}

function withEntries(
  content: Content,
  change: (entries: readonly ShownEntry[]) => ShownEntry[],
): Content {
  const matched = content.matched.map((shown) => ({ ...shown, entries: change(shown.entries) }));
  return { ...content, matched };
}
