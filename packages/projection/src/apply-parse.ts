import type { Step } from "@factgate/path";
import { asJson, isObject, setOwn } from "@factgate/path/internal";
import { columnReader } from "./cells/parse-numbers.js";
import { Table, type Tables } from "./cells/tables.js";
import { withoutTotals } from "./cells/total-row.js";
import type { Contract } from "./contract.js";
import { type Pass, startPass } from "./pass.js";
import { planOf } from "./plan.js";
import type { TextParser } from "./plan-parse.js";

/** Gives what takes a value's place, or `undefined` to remove it. */
type Change = (value: unknown, holder?: unknown) => unknown;

/** A reply as a contract's other paths see it, or as it is after the first `count` entries of `parse`. */
export function parsedData(contract: Contract, data: unknown, count = Infinity): unknown {
  return applyParse(planOf(contract).parsers.slice(0, count), asJson(data), startPass());
}

/** A copy with each text that is named read as data, and without those that cannot be. */
export function applyParse(parsers: readonly TextParser[], data: unknown, pass: Pass): unknown {
  return parsers.reduce((current, parser) => {
    const changeAll = parser.path.reduceRight(
      (change, step) => changeBelow(step, change, pass.tables),
      parseIfText(parser, current, pass),
    );
    return changeAll(current);
  }, data);
}

function parseIfText(parser: TextParser, data: unknown, pass: Pass): Change {
  const { written, path, parse, table, number } = parser;
  const readCell = number && columnReader({ path, ...number }, data, pass.tables);
  return (text, holder) => {
    if (typeof text !== "string") return text;
    const { value, cause } = readCell?.(text, holder) ?? parse(text);
    if (value === undefined) pass.findings.drifted("not_parsed", written, cause);
    if (!table || !Array.isArray(value)) return value;
    return tableRows(value, () => table.isBetweenCommas(text), pass);
  };
}

function tableRows(all: unknown[], isBetweenCommas: () => boolean, pass: Pass): unknown[] {
  const rows = withoutTotals(all);
  if (rows.length < all.length) pass.findings.noted("total_row");
  if (rows.some(isBlankRow)) pass.findings.noted("blank_rows");
  const table = new Table(rows, isBetweenCommas);
  for (const row of rows) pass.tables.set(row, table);
  return rows;
}

function isBlankRow(row: unknown): boolean {
  return isObject(row) && Object.values(row).every((cell) => cell === "");
}

function changeBelow(step: Step, change: Change, tables: Tables): Change {
  return (value) => {
    if (Array.isArray(value)) return changeItems(value, step, change);
    if (!isObject(value)) return value;
    const copy = changeValues(value, step, change);
    const table = tables.get(value);
    if (table) tables.set(copy, table);
    return copy;
  };
}

function changeItems(list: readonly unknown[], step: Step, change: Change): unknown {
  const isMeant = (index: number): boolean =>
    step.kind === "each" ||
    (step.kind === "index" && (step.index === index || step.index === index - list.length));
  // An item that is removed leaves a hole, so that `[1]` still means the same one.
  return list.map((item, index) => (isMeant(index) ? change(asJson(item)) : item));
}

function changeValues(object: Record<string, unknown>, step: Step, change: Change): unknown {
  const named = step.kind === "key" && Object.hasOwn(object, step.key) ? [step.key] : [];
  const copy = { ...object };
  for (const key of step.kind === "values" ? Object.keys(object) : named) {
    const value = change(asJson(object[key]), object);
    if (value === undefined) delete copy[key];
    else setOwn(copy, key, value);
  }
  return copy;
}
