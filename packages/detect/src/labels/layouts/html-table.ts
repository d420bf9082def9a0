import { pairOf, tableOf } from "./columns.js";
import type { Field, Value } from "./field.js";

/** Gathers the rows of tables by their opening tags alone, since HTML may leave out the closing ones. */
export class HtmlTables {
  readonly #text: string;
  readonly #records: Field[] = [];
  #rows: Field[][] = [];
  #cell: Field[] | undefined;
  #previous = "";
  #hasRowHeaders = false;

  constructor(text: string) {
    this.#text = text;
  }

  addText(value: Value): void {
    this.#cell?.push({ value });
  }

  /** The name is in lower case, and starts with a slash if the tag closes. */
  addTag(name: string): void {
    if (!/^\/?t(?:able|[rdh])$/.test(name)) return;
    this.#cell = name === "td" || name === "th" ? [] : undefined;
    if (this.#cell) this.#rows.at(-1)?.push({ fields: this.#cell });
    if (name === "td" && this.#previous === "th") this.#hasRowHeaders = true;
    if (!name.startsWith("/")) this.#previous = name;
    if (name === "tr") this.#rows.push([]);
    if (name.endsWith("table")) this.endTable();
  }

  /** Gives the records of all tables so far. */
  endTable(): readonly Field[] {
    const rows = this.#rows.map((row) => row.map(withoutWrapper));
    const isPairs = this.#hasRowHeaders && rows[0]?.length === 2;
    const text = this.#text;
    this.#records.push({
      fields: isPairs ? rows.flatMap((row) => pairOf(text, row)) : tableOf(text, rows),
    });
    this.#rows = [];
    this.#hasRowHeaders = false;
    return this.#records;
  }
}

function withoutWrapper(cell: Field): Field {
  const [first, second] = cell.fields ?? [];
  return first && !second ? first : cell;
}
