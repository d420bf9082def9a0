import { matchFrom } from "../../patterns.js";
import { recordOf } from "./columns.js";
import { type Field, trimmed, type Value } from "./field.js";
import { readQuoted } from "./quoted.js";

const STATEMENT =
  /\b(?:(create) table(?: if not exists)?|(?:insert(?: ignore| or \w{1,8})?|replace) into)\s+([\w."`[\]]{1,200})\s*/gi;
const VALUES = /\s*values\s*/iy;
const NEXT_ROW = /\s*,\s*/y;
const MARK = /[(),;]|\b[NE]'|['"`]/g;
/** The end of a statement closes all brackets. */
const DEPTH_CHANGE: Readonly<Record<string, number>> = { "(": 1, ")": -1, ";": -Infinity };
const NAME = /[\p{L}\d_]+/u;

/** The rows of `INSERT` statements. One that names no columns has those of its `CREATE TABLE`. */
export function readSql(text: string): readonly Field[] {
  const tables = new Map<string, readonly string[]>();
  const records: Field[] = [];
  let at = 0;
  const skip = (pattern: RegExp): boolean => {
    const length = matchFrom(pattern, text, at)?.[0].length ?? 0;
    at += length;
    return length > 0;
  };

  /** The items in the brackets that open here. One with a string in it, as a call has, is that string. */
  function readItems(): Value[] {
    const items: Value[] = [];
    let string: Value | undefined;
    let start = ++at;
    for (let depth = 1; depth > 0; ) {
      const { 0: mark, index } = matchFrom(MARK, text, at) ?? { 0: ";", index: text.length };
      const quoted = readQuoted(text, index);
      at = quoted?.next ?? index + 1;
      string ??= quoted?.value;
      depth += DEPTH_CHANGE[mark] ?? 0;
      if (depth > (mark === "," ? 1 : 0)) continue;
      items.push(string ?? trimmed(text, start, index, "bare"));
      [start, string] = [at, undefined];
    }
    return items;
  }

  const readNames = (): string[] =>
    readItems().map(({ start, end }) => NAME.exec(text.slice(start, end))?.[0] ?? "");

  for (let found = matchFrom(STATEMENT, text, 0); found; found = matchFrom(STATEMENT, text, at)) {
    const table = (found[2] ?? "").replace(/["`[\]]/g, "");
    at = found.index + found[0].length;
    const labels = (text[at] === "(" ? readNames() : tables.get(table)) ?? [];
    if (found[1]) tables.set(table, labels);
    for (let link = VALUES; skip(link) && text[at] === "("; link = NEXT_ROW) {
      const cells = readItems().map((value) => ({ value }));
      records.push(recordOf(labels, cells));
    }
  }
  return records;
}
