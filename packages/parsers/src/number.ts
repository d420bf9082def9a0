import { amountOf, type Convention, numberOf } from "@factgate/path/internal";
import { isBlank } from "./lines.js";

type Cell = number | string | null | undefined;

/** The number that a cell surely means, or `null` for an empty one. */
export function readNumber(text: string): Cell {
  return isBlank(text) ? null : numberOf(text.trim());
}

/** With the convention known, a cell may have groups and a currency too. */
export function readAmount(text: string, convention: Convention): Cell {
  if (isBlank(text)) return null;
  const amount = amountOf(text, convention);
  return amount && numberOf(amount.number);
}
