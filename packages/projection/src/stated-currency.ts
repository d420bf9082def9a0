import { snakeCase } from "@factgate/detect/internal";
import type { Entry } from "./entry.js";
import type { FieldPlan } from "./plan-field.js";

const CURRENCY_NAME = /(?:^|[._ ])(?:currency(?:[_ ]?(?:iso)?[_ ]?code)?|ccy|통화)$/i;
/** Not `units`, which is as often a sum of money. */
const QUANTITY_NAME =
  /^(?:num|number_of|qty|quantity|count)_|(?:^|_)(?:qty|quantity|count|pieces|pcs|seats|stock|weight|kg|hours|days|nights|menge|anzahl|수량|개수|건수|数量)$/;
const MONEY_NAME = /amount|price|cost|fee|value|discount/;

/** Whether a name is that of a count or a measure, which the currency beside it is not about. */
export function namesQuantity(name: string): boolean {
  const words = snakeCase(name).replace(/[ .-]+/g, "_");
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
  const key = Object.keys(object).find((name) => CURRENCY_NAME.test(name));
  return key === undefined ? undefined : codeOf(object[key]);
}

function codeOf(value: unknown): string | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  return String(value).trim().toUpperCase() || undefined;
}
