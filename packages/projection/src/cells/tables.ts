import { type Path, readPath, type Step } from "@factgate/path";
import { getOwn } from "@factgate/path/internal";
import { type Column, columnOf, textsAmong } from "./column.js";

/** The rows that were read from one text. */
export class Table {
  readonly #rows: readonly unknown[];
  readonly #isBetweenCommas: () => boolean;
  readonly #columns = new Map<string, Column>();

  constructor(rows: readonly unknown[], isBetweenCommas: () => boolean) {
    this.#rows = rows;
    this.#isBetweenCommas = isBetweenCommas;
  }

  cells(name: string): string[] {
    return textsAmong(this.#rows.map((row) => getOwn(row, name)));
  }

  column(name: string): Column {
    const column =
      this.#columns.get(name) ?? columnOf(() => this.cells(name), this.#isBetweenCommas);
    this.#columns.set(name, column);
    return column;
  }
}

/** The table of each row in a reply. A cell is a string like any other, and is known by its row. */
export type Tables = Map<unknown, Table>;

/** The column that a path ends in, if it ends in a table's cell. */
export function columnAt(tables: Tables, start: unknown, path: Path): Column | undefined {
  const last = path.at(-1);
  if (tables.size === 0 || last?.kind !== "key") return undefined;
  const row = path.length === 1 ? start : readPath(start, path.slice(0, -1).map(toFirst));
  return tables.get(row)?.column(last.key);
}

function toFirst(step: Step): Step {
  return step.kind === "each" ? { kind: "index", index: 0 } : step;
}
