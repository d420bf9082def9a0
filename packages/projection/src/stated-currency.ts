import { snakeCase } from "@factgate/detect/internal";
import { type Path, readAll } from "@factgate/path";
import { isObject, readBelow, startOf } from "@factgate/path/internal";
import type { Entry, FieldEntry } from "./entry.js";
import type { FieldPlan } from "./plan-field.js";

const CURRENCY_NAME = /(?:^|[._ ])(?:currency(?:[_ ]?(?:iso)?[_ ]?code)?|ccy|통화)$/i;
/** Not `units`, which is as often a sum of money. */
const QUANTITY_NAME =
  /^(?:num|number_of|qty|quantity|count)_|(?:^|_)(?:qty|quantity|count|pieces|pcs|seats|stock|weight|kg|hours|days|nights|menge|anzahl|수량|개수|건수|数量)$/;
const MONEY_NAME = /amount|price|cost|fee|value|discount/;
/** Not `amount_usd` or `base_price`, which may have been converted. */
const PLAIN_AMOUNT =
  /^(?:(?:amount|balance|cents|cost|due|fee|grand|gross|line|net|order|paid|price|subtotal|tax|total|unit)(?:_|$))+$/;

/** Whether a name is that of a count or a measure, which the currency beside it is not about. */
export function namesQuantity(name: string): boolean {
  const words = wordsOf(name);
  return QUANTITY_NAME.test(words) && !MONEY_NAME.test(words);
}

export function namesCurrency({ key, written }: FieldPlan): boolean {
  return CURRENCY_NAME.test(key) || CURRENCY_NAME.test(written);
}

/** The currency that a row's facts state for its amounts. */
export function currencyAmong(entries: readonly Entry[]): string | undefined {
  const entry = entries.find((one) => one.kind === "field" && namesCurrency(one.plan));
  return entry?.kind === "field" ? codeOf(entry.value) : undefined;
}

/** The same for an object inside a fact. */
export function currencyIn(object: Record<string, unknown>): string | undefined {
  const keys = Object.keys(object).filter((name) => CURRENCY_NAME.test(name));
  // A `base_currency` beside a plain `currency` is that of something else.
  const key = keys.find((name) => /^(?:currency|ccy|통화)/i.test(name)) ?? keys[0];
  return key === undefined ? undefined : codeOf(object[key]);
}

/** Finds the currencies nearest to a fact's amounts in the reply. `inner` leads to them inside the fact. */
export type CurrencyFinder = (entry: FieldEntry, inner: Path) => string[];

/** For a currency that is no fact. A finder serves one reply. */
export function currenciesInReply(): CurrencyFinder {
  // What is around a row is around many.
  const seen = new Map<unknown, string | undefined>();
  function statedBy(holder: unknown): string | undefined {
    if (!seen.has(holder)) seen.set(holder, isObject(holder) ? currencyIn(holder) : undefined);
    return seen.get(holder);
  }
  return ({ plan: { sources }, row }, inner) => {
    if (!row) return [];
    const source = sources.find(({ up, path }) => readBelow(startOf(row, up), path) != null);
    const path = [...(source?.path ?? []), ...inner];
    if (!source || !leadsToPlainAmount(path)) return [];
    const start = startOf(row, source.up);
    const inside = path.map((_, at) => readAll(start, path.slice(0, at + 1))).reverse();
    const around = [row.item, ...row.around].slice(source.up).map((holder) => [holder]);
    const stated = [...inside, ...around].map((holders) =>
      holders.flatMap((one) => statedBy(one) ?? []),
    );
    return [...new Set(stated.find((codes) => codes.length > 0))];
  };
}

function leadsToPlainAmount(path: Path): boolean {
  const last = path.findLast((step) => step.kind === "key");
  return last !== undefined && PLAIN_AMOUNT.test(wordsOf(last.key));
}

function wordsOf(name: string): string {
  return snakeCase(name).replace(/[ .-]+/g, "_");
}

function codeOf(value: unknown): string | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  return String(value).trim().toUpperCase() || undefined;
}
