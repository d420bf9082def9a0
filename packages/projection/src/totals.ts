import type { JsonValue } from "@factgate/path";
import { isNumeric, sumOf } from "@factgate/path/internal";
import { besideIn } from "./entry.js";
import type { Findings } from "./findings.js";
import type { Reached } from "./read-entries.js";
import { currencyOf } from "./render.js";
import { compareFacts } from "./sort-order.js";
import type { Total } from "./template.js";

const MAX_TALLIED = 10;

/** A total as a summary shows it, or `undefined` if there is none that would be true. */
export function totalOf(total: Total, all: readonly Reached[], findings: Findings) {
  if (total === "tally") return tally(all, findings);
  const amounts = all.filter(({ value }) => value !== null);
  const currencies = amounts.map(({ entry, siblings }) =>
    currencyOf(entry.plan.field.showAs, besideIn(siblings)),
  );
  if (new Set(currencies).size > 1) return undefined;
  return total === "sum"
    ? sum(amounts, findings.drift.length > 0)
    : extreme(amounts, total === "max");
}

/** A sum that passed over what is no number would be taken for the whole. */
function sum(amounts: readonly Reached[], hasDrift: boolean): string | undefined {
  const [first] = amounts;
  if (!first) return hasDrift ? undefined : "0";
  const numbers = amounts.flatMap(({ value }) => (isNumeric(value) ? [value] : []));
  if (numbers.length < amounts.length) return undefined;
  const exact = sumOf(numbers);
  return shown(first, String(Number(exact)) === exact ? Number(exact) : exact);
}

function extreme(amounts: readonly Reached[], isLargest: boolean): string | undefined {
  const kinds = new Set(amounts.map(({ value }) => (isNumeric(value) ? "number" : typeof value)));
  if (kinds.size !== 1) return undefined;
  const best = amounts.reduce((one, other) =>
    compareFacts(other.value, one.value, isLargest) < 0 ? other : one,
  );
  return shown(best, best.value);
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
