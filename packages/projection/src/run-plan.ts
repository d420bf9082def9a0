import { Reporter } from "@factgate/compact";
import { type JsonObject, readPath, setOwn } from "@factgate/path";
import type { FieldPlan, ListPlan, Plan, RulePlan } from "./plan.js";

/**
 * How many rows each list rule gave, in the order of the contract. Rules that share an output may
 * label one key differently, so `display` needs to know whose each row is.
 */
export type RowCounts = number[];

/** The facts that a plan takes from a reply. */
export function runPlan(plan: Plan, data: unknown, rowCounts?: RowCounts): JsonObject {
  const reporter = new Reporter();
  const facts = takeFields(plan.fields, data, reporter) ?? {};
  for (const list of plan.lists) {
    const rows = takeList(list, data, reporter, rowCounts);
    if (rows) setOwn(facts, list.key, rows);
  }
  const report = reporter.finish();
  if (report) facts._compact = report;
  return facts;
}

/** Gives nothing, rather than an empty object, when no field has a value. */
function takeFields(
  fields: readonly FieldPlan[],
  from: unknown,
  reporter: Reporter,
): JsonObject | undefined {
  let facts: JsonObject | undefined;
  for (const { key, source, take } of fields) {
    const fact = take(readPath(from, source), reporter);
    if (fact === undefined) continue;
    facts ??= {};
    setOwn(facts, key, fact);
  }
  return facts;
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
    const items = readPath(data, rule.path);
    const taken = Array.isArray(items) ? takeRows(rule, items, reporter) : undefined;
    rowCounts?.push(taken?.rows.length ?? 0);
    if (!taken) continue;
    rows = rows ? rows.concat(taken.rows) : taken.rows;
    size += taken.size;
  }
  if (rows && size > rows.length) reporter.truncated(list.reportAt, "max_items", size);
  return rows;
}

function takeRows(
  rule: RulePlan,
  items: readonly unknown[],
  reporter: Reporter,
): { rows: JsonObject[]; size: number } {
  // Rows past the limit are only counted, so what is dropped inside them is not reported.
  const unheard = new Reporter();
  const rows: JsonObject[] = [];
  let size = 0;
  for (const item of items) {
    if (!rule.picks(item)) continue;
    const hasRoom = size < rule.maxItems;
    const row = takeFields(rule.fields, item, hasRoom ? reporter : unheard);
    if (!row) continue;
    if (hasRoom) rows.push(row);
    size++;
  }
  return { rows, size };
}
