import type { JsonValue } from "@factgate/path";
import { getOwn, isNumeric, isObject, printDecimal, toDecimal } from "@factgate/path/internal";
import type { Include, ShowAs } from "./contract.js";
import { exponentOf } from "./currencies.js";

/** Gives the fact with this key that stands beside a value, if there is one. */
export type Beside = (key: string) => JsonValue | undefined;

/** How a fact is shown. */
export type Renderer = (value: JsonValue, beside: Beside) => JsonValue;

/** Applies `render`, or else `show_as`, to a scalar or to each one in a list. */
export function createRenderer({ render, showAs }: Partial<Include>): Renderer | undefined {
  if (!render && !showAs) return undefined;
  const renderer: Renderer = (value, beside) => {
    if (Array.isArray(value)) return value.map((item) => renderer(item, beside));
    if (isObject(value)) return value;
    const text = getOwn(render, value === null ? "none" : String(value));
    if (typeof text === "string") return text;
    return (showAs && show(value, showAs, beside)) ?? value;
  };
  return renderer;
}

/** The code of the currency in which a fact is shown, if it is shown as money. */
export function currencyOf(showAs: ShowAs | undefined, beside: Beside): string | undefined {
  if (typeof showAs !== "object") return undefined;
  const code = showAs.isFact ? beside(showAs.minorUnits) : showAs.minorUnits;
  return typeof code === "string" ? code.toUpperCase() : undefined;
}

function show(value: JsonValue, showAs: ShowAs, beside: Beside): string | undefined {
  if (typeof showAs === "object") return showMoney(value, currencyOf(showAs, beside));
  if (typeof value !== "number") return undefined;
  return showTime(showAs === "epoch_seconds" ? Math.round(value * 1000) : value);
}

function showMoney(amount: JsonValue, code = ""): string | undefined {
  const exponent = exponentOf(code);
  if (exponent === undefined || !isNumeric(amount)) return undefined;
  const { digits, scale } = toDecimal(amount);
  return scale === 0 ? `${printDecimal({ digits, scale: exponent })} ${code}` : undefined;
}

/** A year past 9999 is a sign of the wrong unit. */
function showTime(milliseconds: number): string | undefined {
  const text: string | null = new Date(milliseconds).toJSON();
  return text && /^\d{4}-/.test(text) ? text.replace(".000Z", "Z") : undefined;
}
