import type { Reading } from "@factgate/parsers/internal";
import { type Path, readAll } from "@factgate/path";
import { type Convention, isWildcard, numberOf } from "@factgate/path/internal";
import { type Column, columnOf, columnWith, textsAmong } from "./column.js";
import type { Table, Tables } from "./tables.js";

const SEVERAL_CURRENCIES = "Its amounts are in several currencies.";
const NO_NUMBER = "It is no number.";

/**
 * Reads the texts at a path as numbers, each table's by themselves. It gives no reading for a text
 * outside a list, which has no column.
 */
export function columnReader(
  { path, convention }: { path: Path; convention?: Convention },
  data: unknown,
  tables: Tables,
): (text: string, holder: unknown) => Reading | undefined {
  const last = path.at(-1);
  const name = last?.kind === "key" ? last.key : undefined;
  const isInList = path.some(isWildcard);
  const readers = new Map<Table | undefined, (text: string) => Reading>();

  function columnIn(table: Table | undefined): Column {
    if (table && name !== undefined) {
      return convention ? columnWith(convention, table.cells(name)) : table.column(name);
    }
    const cells = textsAmong(readAll(data, path));
    return convention
      ? columnWith(convention, cells)
      : columnOf(
          () => cells,
          () => false,
        );
  }

  return (text, holder) => {
    const table = name === undefined ? undefined : tables.get(holder);
    if (!table && !isInList) return undefined;
    const read = readers.get(table) ?? cellReader(columnIn(table));
    readers.set(table, read);
    return read(text);
  };
}

function cellReader({ doubt, hasSeveralCurrencies, read }: Column): (text: string) => Reading {
  // Without their signs, nothing would keep dollars from being added to yen.
  const cause = doubt() ?? (hasSeveralCurrencies() ? SEVERAL_CURRENCIES : undefined);
  return (text) => {
    if (text.trim() === "") return { value: null };
    if (cause) return { cause };
    const amount = read(text);
    const value = amount && numberOf(amount.number);
    return value === undefined ? { cause: NO_NUMBER } : { value };
  };
}
