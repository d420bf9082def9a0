import { Reporter } from "@factgate/compact";
import { type JsonObject, readPath } from "@factgate/path";
import { type Row, readRows, setOwn, startOf } from "@factgate/path/internal";
import type { FieldPlan, ListPlan, Plan, RulePlan } from "./plan.js";

/**
 * How many rows each list rule gave, in the order of the contract. Rules that share an output may
 * label one key differently, so `display` needs to know whose each row is.
 */
export type RowCounts = number[];

interface TakenRows {
  readonly rows: JsonObject[];
  /** How many there are without `max_items`. */
  readonly size: number;
  /** How many items were picked, with those that gave no fact. */
  readonly picked: number;
}

/** The facts that a plan takes from a reply. */
export function runPlan(plan: Plan, data: unknown, rowCounts?: RowCounts): JsonObject {
  const reporter = new Reporter();
  const facts = takeFields(plan.fields, { item: data, around: [] }, reporter) ?? {};
  for (const list of plan.lists) {
    const rows = takeList(list, data, reporter, rowCounts);
    if (rows) setOwn(facts, list.key, rows);
  }
  const report = reporter.finish();
  if (report) facts._compact = report;
  return facts;
}

/** Gives nothing if no fact comes from the item itself. */
function takeFields(
  fields: readonly FieldPlan[],
  row: Row,
  reporter: Reporter,
): JsonObject | undefined {
  const facts: JsonObject = {};
  let hasOwnFact = false;
  for (const field of fields) {
    const found = firstValue(field, row);
    const fact = found && field.take(found.value, reporter);
    if (fact === undefined) continue;
    setOwn(facts, field.key, fact);
    hasOwnFact ||= found?.up === 0;
  }
  return hasOwnFact ? facts : undefined;
}

function firstValue(
  { sources, skipsNull }: FieldPlan,
  row: Row,
): { value: unknown; up: number } | undefined {
  for (const { up, path } of sources) {
    const value = readPath(startOf(row, up), path);
    if (value !== undefined && (value !== null || !skipsNull)) return { value, up };
  }
  return undefined;
}

function takeList(
  list: ListPlan,
  data: unknown,
  reporter: Reporter,
  rowCounts: RowCounts | undefined,
): JsonObject[] | undefined {
  let rows: JsonObject[] | undefined;
  let size = 0;
  for (const rule of list.rules) {
    const taken = takeRows(rule, data, reporter);
    rowCounts?.push(taken?.rows.length ?? 0);
    if (!taken) continue;
    rows = rows ? rows.concat(taken.rows) : taken.rows;
    size += taken.size;
  }
  if (rows && size > rows.length) reporter.truncated(list.reportAt, "max_items", size);
  return rows;
}

/** Gives nothing if the rule's path has no list. */
export function takeRows(rule: RulePlan, data: unknown, reporter: Reporter): TakenRows | undefined {
  const picked = readRows(data, rule.path)?.filter((row) =>
    rule.tests.every(({ source, holds }) => holds(readPath(startOf(row, source.up), source.path))),
  );
  if (!picked) return undefined;
  // Rows past the limit are only counted, so what is dropped inside them is not reported.
  const unheard = new Reporter();
  const rows: JsonObject[] = [];
  let size = 0;
  for (const candidate of picked) {
    const hasRoom = size < rule.maxItems;
    const row = takeFields(rule.fields, candidate, hasRoom ? reporter : unheard);
    if (!row) continue;
    if (hasRoom) rows.push(row);
    size++;
  }
  return { rows, size, picked: picked.length };
}
