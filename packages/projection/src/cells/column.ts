import { type Amount, amountOf, type Convention, conventionOf } from "@factgate/path/internal";

/** Texts that stand under one name. They are read as numbers by one convention, or not at all. */
export interface Column {
  /** A sentence on why none of them can be read, if so. */
  readonly doubt: () => string | undefined;
  readonly hasSeveralCurrencies: () => boolean;
  readonly read: (cell: string) => Amount | undefined;
}

const DOUBTS = {
  either:
    "Its numbers can be read with a decimal point or a decimal comma. The form decimal_point or decimal_comma settles that.",
  neither: "Some of its numbers have a decimal point, and some a decimal comma.",
};

/** Nothing is looked at until it is asked for, and `prefersPoint` only if the cells fit both conventions. */
export function columnOf(cellsOf: () => readonly string[], prefersPoint: () => boolean): Column {
  let column: Column | undefined;
  const decided = (): Column => (column ??= decide(cellsOf(), prefersPoint));
  return {
    doubt: () => decided().doubt(),
    hasSeveralCurrencies: () => decided().hasSeveralCurrencies(),
    read: (cell) => decided().read(cell),
  };
}

function decide(cells: readonly string[], prefersPoint: () => boolean): Column {
  const fitting = conventionOf(cells);
  const convention = fitting === "either" && prefersPoint() ? "point" : fitting;
  if (convention === "point" || convention === "comma") return columnWith(convention, cells);
  return {
    doubt: () => DOUBTS[convention],
    hasSeveralCurrencies: () => false,
    read: () => undefined,
  };
}

export function columnWith(convention: Convention, cells: readonly string[]): Column {
  const read = (cell: string) => amountOf(cell, convention);
  const hasSeveralCurrencies = () => areSeveral(cells.map((cell) => read(cell)?.currency));
  return { doubt: () => undefined, hasSeveralCurrencies, read };
}

/** Whether the currencies that are stated differ. */
export function areSeveral(currencies: readonly (string | undefined)[]): boolean {
  const first = currencies.find((currency) => currency !== undefined);
  return currencies.some((currency) => currency !== undefined && currency !== first);
}

export function textsAmong(values: readonly unknown[]): string[] {
  return values.filter((value) => typeof value === "string");
}
