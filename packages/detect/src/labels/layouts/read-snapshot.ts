// A browser's accessibility tree, as Playwright and Chrome's tools print it.
import { matchesOf } from "../../patterns.js";
import { tableOf } from "./columns.js";
import { JSON_ESCAPES } from "./escapes.js";
import { endOfLine, type Field, textOf, trimmed, type Value } from "./field.js";
import { readQuoted } from "./quoted.js";

const NODE =
  /^[ \t]*(?:- '?|uid=\S+ |\[\w+\] )(textbox|combobox|searchbox|spinbutton|table|grid|row|cell|gridcell|columnheader|rowheader)\b ?/gm;
const BEFORE_VALUE = /^(?: ?\[[^\]]*\])*'?: +(?=\S)|\bvalue=(?=")/;
const TEXT_BELOW = /^(?:\s+- \/placeholder:.*\r?\n)?\s+- text: /;

/** The fields of forms under their names, and the cells of tables under their columns. */
export function readSnapshot(text: string): readonly Field[] {
  const fields: Field[] = [];
  const tables: Field[][][] = [[]];
  const rowNames: (Value | undefined)[] = [];
  for (const { 0: lead, 1: role = "", index } of matchesOf(NODE, text)) {
    const name = readQuoted(text, index + lead.length);
    const value = valueAfter(text, name?.next ?? index + lead.length);
    if (role === "table" || role === "grid") tables.push([]);
    else if (role === "row") {
      tables.at(-1)?.push([]);
      rowNames.push(name?.value);
    } else if (/cell|header/.test(role)) {
      const cell = name?.value ?? value;
      tables.at(-1)?.at(-1)?.push({ value: cell });
    } else if (name) fields.push({ label: textOf(text, name), value });
  }
  const names = rowNames.values();
  const records = tables.flatMap((rows) => {
    // A row's name repeats its cells, so it is read as a second table.
    const repeats = rows.map((cells) => repeatedIn(text, names.next().value, cells));
    return [...tableOf(text, rows), ...tableOf(text, repeats)];
  });
  return [{ fields }, ...records];
}

function valueAfter(text: string, offset: number): Value | undefined {
  const end = endOfLine(text, offset);
  const line = text.slice(offset, end).trimEnd();
  const link = BEFORE_VALUE.exec(line);
  const below = line.endsWith(":") ? TEXT_BELOW.exec(text.slice(end + 1, end + 400)) : null;
  if (!link && !below) return undefined;
  const start = link ? offset + link.index + link[0].length : end + 1 + (below?.[0].length ?? 0);
  return readQuoted(text, start)?.value ?? trimmed(text, start, endOfLine(text, start), "data");
}

function repeatedIn(text: string, name: Value | undefined, cells: readonly Field[]): Field[] {
  if (!name) return [...cells];
  let at = name.start;
  return cells.map(({ value }) => {
    const written = value ? text.slice(value.start, value.end) : "";
    if (written === "" || !text.startsWith(written, at)) return { value };
    const start = at;
    at += written.length + 1;
    return { value: { start, end: at - 1, form: "quoted", escapes: JSON_ESCAPES } };
  });
}
