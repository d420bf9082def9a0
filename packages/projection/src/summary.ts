import { type JsonObject, type Path, readPath } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import type { Contract } from "./contract.js";
import { compileDisplay, type Display } from "./display.js";
import { canProduce, placesOf } from "./fact-paths.js";
import type { Facts } from "./facts.js";
import { perContract } from "./per-contract.js";
import { type Plan, planContract } from "./plan.js";
import { type RowCounts, runPlan } from "./run-plan.js";
import { type Placeholder, parseTemplate, placeholdersOf, type Segment } from "./template.js";

interface SummaryPlan {
  readonly segments: readonly Segment[];
  readonly places: ReadonlyMap<Placeholder, readonly Path[]>;
  readonly render: Display;
  /** The contract without its limits, for templates that count. */
  readonly uncut: Plan | undefined;
}

const summaryPlanOf = perContract((contract): SummaryPlan => {
  const segments = parseTemplate(contract.summary ?? "");
  const placeholders = placeholdersOf(segments);
  const counted = placeholders.filter(({ isCount }) => isCount);
  const onlyLists = { ...contract, include: [], dynamic: undefined };
  const readsRows = placeholders.some(
    (one) => !one.isCount && placesOf(contract, one).some((path) => canProduce(onlyLists, path)),
  );
  return {
    segments,
    // Rendering every row is most of a summary's cost, and a count has no need of it.
    render: compileDisplay(readsRows ? contract : { ...contract, lists: [] }, "key"),
    places: new Map(placeholders.map((one) => [one, placesOf(contract, one)])),
    uncut: counted.length > 0 ? planUncut(contract, counted) : undefined,
  };
});

function planUncut(contract: Contract, counted: readonly Placeholder[]): Plan {
  const longest = counted.reduce((most, { path }) => Math.max(most, path.length), 0);
  return planContract(contract, {
    maxItems: Infinity,
    maxListItems: Infinity,
    maxObjectItems: Infinity,
    maxTotalLength: Infinity,
    // Nothing deeper than the deepest count is needed, and a cycle still ends.
    maxDepth: longest + 1,
  });
}

/** The contract's template, filled from the facts of `data`; `null` if nothing of it is left. */
export function summarize(
  contract: Contract,
  data: unknown,
  facts: Facts,
  rowCounts: Readonly<RowCounts>,
): string | null {
  if (contract.summary === undefined) return null;
  const { segments, places, render, uncut } = summaryPlanOf(contract);
  const rendered = render(facts, rowCounts);
  const countable = withoutReport(
    uncut && facts._compact?.truncated ? runPlan(uncut, data) : facts,
  );

  return fill(segments, (placeholder) => {
    const paths = places.get(placeholder) ?? [];
    if (!placeholder.isCount) return textOf(firstValue(rendered, paths));
    // What a limit cut away altogether is not counted: nothing of it may show.
    return countOf(
      firstValue(
        countable,
        paths.filter((path) => readPath(facts, path) !== undefined),
      ),
    );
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

function withoutReport({ _compact, ...facts }: Facts): JsonObject {
  return facts;
}

function firstValue(facts: JsonObject, paths: readonly Path[]): unknown {
  return paths.map((path) => readPath(facts, path)).find((value) => value !== undefined);
}

function countOf(value: unknown): string | undefined {
  if (Array.isArray(value)) return String(value.length);
  return isObject(value) ? String(Object.keys(value).length) : undefined;
}

function textOf(value: unknown): string | undefined {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  const present = items.filter((item) => item !== undefined && item !== null && item !== "");
  if (present.length === 0 || present.some((item) => typeof item === "object")) return undefined;
  return present.join(", ");
}
