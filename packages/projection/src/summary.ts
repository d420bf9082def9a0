import type { Concealer } from "@factgate/compact/internal";
import type { Path } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import type { Contract } from "./contract.js";
import { renderedValue } from "./entry.js";
import type { Extraction } from "./extraction.js";
import { placesOf } from "./fact-paths.js";
import { Findings } from "./findings.js";
import { hasLostRows, type LossTest, planLossTest } from "./lost-values.js";
import { perContract } from "./per-contract.js";
import type { FieldPlan } from "./plan-field.js";
import { type EntryReader, reachEntries, readEntries } from "./read-entries.js";
import { type Taker, take } from "./taker.js";
import { type Placeholder, parseTemplate, placeholdersOf, type Segment } from "./template.js";
import { totalOf } from "./totals.js";

/** A path in the facts at which a placeholder is looked for. */
interface Lookup {
  readonly path: Path;
  /** Present for a total. */
  readonly hasLostValues: LossTest | undefined;
}

interface SummaryPlan {
  readonly segments: readonly Segment[];
  readonly lookups: ReadonlyMap<Placeholder, readonly Lookup[]>;
  readonly uncutReader: (concealer: Concealer) => EntryReader;
}

const RAW: EntryReader = { factOf: ({ value }) => value, rowsOf: ({ rows }) => rows };
const RENDERED: EntryReader = { ...RAW, factOf: renderedValue };

const summaryPlanOf = perContract((contract): SummaryPlan => {
  const segments = parseTemplate(contract.summary ?? "");
  const placeholders = placeholdersOf(segments);
  const longest = placeholders.reduce((most, { path }) => Math.max(most, path.length), 0);
  return {
    segments,
    lookups: new Map(placeholders.map((one) => [one, planLookups(contract, one)])),
    // Nothing deeper than the deepest count is needed, and a cycle still ends.
    uncutReader: planUncutReader(longest + 1),
  };
});

function planLookups(contract: Contract, placeholder: Placeholder): Lookup[] {
  return placesOf(contract, placeholder).map((path) => ({
    path,
    hasLostValues: placeholder.total && planLossTest(contract, path),
  }));
}

function planUncutReader(maxDepth: number): SummaryPlan["uncutReader"] {
  const limits = { maxListItems: Infinity, maxObjectItems: Infinity, maxTotalLength: Infinity };
  const takers = new Map<FieldPlan, Taker>();
  return (concealer) => ({
    rowsOf: (entry, key) => entry.allRows(key),
    factOf({ plan, value, found }) {
      if (typeof found !== "object") return value;
      const taker = takers.get(plan) ?? plan.takerWithin({ ...limits, maxDepth });
      takers.set(plan, taker);
      return take(taker, found, new Findings(), concealer);
    },
  });
}

/** The contract's template, filled from what was taken; `null` if nothing of it is left. */
export function summarize(
  contract: Contract,
  taken: Extraction,
  concealer: Concealer,
): string | null {
  if (contract.summary === undefined) return null;
  const { segments, lookups, uncutReader } = summaryPlanOf(contract);
  const uncut = uncutReader(concealer);
  return fill(segments, (placeholder) => {
    for (const lookup of lookups.get(placeholder) ?? []) {
      const text = fillingAt(contract, lookup, placeholder, taken, uncut);
      if (text !== undefined) return text ?? undefined;
    }
    if (placeholder.total && taken.entries.length > 0) taken.findings.noted("no_values");
    return undefined;
  });
}

function fill(
  segments: readonly Segment[],
  resolve: (placeholder: Placeholder) => string | undefined,
): string | null {
  let summary: string | undefined;
  for (const { separator, parts } of segments) {
    const texts = parts.map((part) => (typeof part === "string" ? part : resolve(part)));
    if (texts.includes(undefined)) continue;
    summary = (summary === undefined ? "" : summary + separator) + texts.join("");
  }
  return summary || null;
}

/** `undefined` if there is no fact at a path, and `null` if there is one with nothing to show. */
type Filling = string | null | undefined;

function fillingAt(
  contract: Contract,
  { path, hasLostValues }: Lookup,
  { isCount, total }: Placeholder,
  taken: Extraction,
  uncut: EntryReader,
): Filling {
  if (!total) return isCount ? countAt(contract, path, taken, uncut) : textAt(path, taken);
  const all = reachEntries(taken.entries, path, uncut);
  if (hasLostValues?.(taken.findings.drift)) {
    taken.findings.noted("lost_values");
    return null;
  }
  if (!all) return undefined;
  return totalOf(total, path, all, taken.findings) ?? null;
}

function countAt(
  contract: Contract,
  path: Path,
  { entries, findings }: Extraction,
  uncut: EntryReader,
): Filling {
  const [first, second] = path;
  const entry = entries.find(({ plan }) => first?.kind === "key" && plan.key === first.key);
  if (entry?.kind === "list" && hasLostRows(contract, entry.plan, findings.drift)) {
    findings.noted("lost_values");
    return null;
  }
  if (entry?.kind === "list" && !second) return String(entry.total);

  // What a limit cut away altogether is not counted: nothing of it may show.
  const shown = readEntries(entries, path, RAW);
  if (shown === undefined) return undefined;
  const value = findings.hasCuts ? readEntries(entries, path, uncut) : shown;
  if (Array.isArray(value)) return String(value.length);
  return isObject(value) ? String(Object.keys(value).length) : null;
}

function textAt(path: Path, { entries }: Extraction): Filling {
  const value = readEntries(entries, path, RENDERED);
  if (value === undefined) return undefined;
  const items: unknown[] = Array.isArray(value) ? value : [value];
  const present = items.filter((item) => item !== undefined && item !== null && item !== "");
  if (present.length === 0 || present.some((item) => typeof item === "object")) return null;
  return present.join(", ");
}
