import type { JsonValue, Path } from "@factgate/path";
import { type Numeric, sumOf } from "@factgate/path/internal";
import type { NoTotalCode } from "./caveat.js";
import { areSeveral } from "./cells/column.js";
import { besideIn } from "./entry.js";
import type { Findings } from "./findings.js";
import type { Reached } from "./read-entries.js";
import { isBlank, MAX_SUMMED_LENGTH, readNumbers } from "./read-numbers.js";
import { currencyOf } from "./render.js";
import { compareSortValues, type SortValue, sortValuesOf } from "./sort-order.js";
import { namesQuantity } from "./stated-currency.js";
import type { Total } from "./template.js";

const MAX_TALLIED = 10;

type Outcome = string | undefined | { readonly leftOut: NoTotalCode };

/** A total as a summary shows it. If there is none that would be true, the cause is noted. */
export function totalOf(
  total: Total,
  path: Path,
  all: readonly Reached[],
  findings: Findings,
): string | undefined {
  if (total === "tally") return tally(all, findings);
  const amounts = all.filter(({ value }) => !isBlank(value));
  // After drift, an empty list may only mean that its rows were not found.
  if (amounts.length === 0 && total === "sum" && findings.drift.length === 0) return "0";
  const outcome =
    amounts.length === 0 ? { leftOut: "no_values" as const } : workOut(total, path, amounts);
  if (typeof outcome !== "object") return outcome;
  findings.noted(outcome.leftOut);
  return undefined;
}

function workOut(total: Total, path: Path, amounts: readonly Reached[]): Outcome {
  const spelled = amounts.map(({ value, entry }) => ({ value, column: entry.column }));
  const reading = readNumbers(spelled);
  if (reading.kind === "doubtful") return { leftOut: "doubtful_numbers" };
  if (reading.kind === "numbers") {
    if (reading.hasSeveralCurrencies || differInCurrency(path, amounts))
      return { leftOut: "several_currencies" };
    if (total === "sum") return sum(amounts, reading.numbers);
  } else if (total === "sum" || reading.kind === "mixed") {
    // A total that passed over what is no number would be taken for the whole.
    return { leftOut: "not_numbers" };
  }
  return extreme(amounts, sortValuesOf(spelled, reading), total === "max");
}

function differInCurrency(path: Path, amounts: readonly Reached[]): boolean {
  const shownIn = amounts.map(({ entry, siblings }) =>
    currencyOf(entry.plan.field.showAs, besideIn(siblings)),
  );
  if (new Set(shownIn).size > 1) return true;
  const isTime = amounts.every(({ entry }) => typeof entry.plan.field.showAs === "string");
  const name = path.findLast((step) => step.kind === "key")?.key ?? "";
  if (isTime || namesQuantity(name)) return false;
  // The items of one list share their currencies.
  return areSeveral([...new Set(amounts.map(({ currencies }) => currencies))].flat());
}

function sum([first]: readonly Reached[], all: readonly (Numeric | undefined)[]): Outcome {
  const numbers = all.filter((number) => number !== undefined);
  const isTooLong = numbers.some(
    (one) => typeof one === "string" && one.length > MAX_SUMMED_LENGTH,
  );
  if (!first || isTooLong) return { leftOut: "not_numbers" };
  const exact = sumOf(numbers);
  return shown(first, String(Number(exact)) === exact ? Number(exact) : exact);
}

function extreme(
  amounts: readonly Reached[],
  values: readonly (SortValue | undefined)[],
  isLargest: boolean,
): Outcome {
  const kinds = new Set(values.map((value) => value?.kind));
  if (kinds.size > 1 || kinds.has(undefined)) return { leftOut: "not_numbers" };
  const at = values.reduce(
    (best, value, index) => (compareSortValues(value, values[best], isLargest) < 0 ? index : best),
    0,
  );
  const best = amounts[at];
  return best && shown(best, best.value);
}

function tally(all: readonly Reached[], findings: Findings): string | undefined {
  const counts = new Map<string, number>();
  for (const one of all) {
    const text = shown(one, one.value);
    if (text !== undefined) counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  if (counts.size > MAX_TALLIED) findings.cutBy("max_list_items");
  const mostFrequent = [...counts].sort(([, one], [, other]) => other - one).slice(0, MAX_TALLIED);
  return mostFrequent.map(([text, count]) => `${text} ${count}`).join(", ") || undefined;
}

function shown({ entry, siblings }: Reached, value: JsonValue): string | undefined {
  const rendered = entry.plan.render?.(value, besideIn(siblings)) ?? value;
  return typeof rendered === "object" || rendered === "" ? undefined : String(rendered);
}
