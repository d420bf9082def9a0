import { type Row, readBelow, rowsAt, startOf } from "@factgate/path/internal";
import { firstMissingStep, untestablePaths } from "./missing-step.js";
import type { Pass } from "./pass.js";
import type { RulePlan, TestPlan } from "./plan.js";

/** The items that pass a rule's `where`, or nothing if its path has no list. */
export function pickItems(plan: RulePlan, outer: Row, pass: Pass): Row[] | undefined {
  const { rule, path, tests } = plan;
  const items = plan.readItems(outer);
  const isDoubtful = rule.required && !items?.length;
  if (isDoubtful && firstMissingStep(rowsAt(path), [outer.item]) !== undefined) {
    pass.findings.drifted("missing_required", rule.path);
  }
  if (!items || tests.length === 0) return items;
  const picked = items.filter((item) => tests.every((test) => passes(test, item, pass)));
  // An item that was picked has every path that is tested.
  const untestable = picked.length === 0 ? untestablePaths(rule.where, items) : [];
  for (const tested of untestable) pass.findings.drifted("where_path_missing", tested);
  return picked;
}

function passes(test: TestPlan, row: Row, pass: Pass): boolean {
  const { up } = test.source;
  const start = startOf(row, up);
  if (up === 0) return holdsAt(test, start, pass);
  return pass.outerValues.get(test, start, () => holdsAt(test, start, pass)) === true;
}

function holdsAt(test: TestPlan, start: unknown, { tables, findings }: Pass): boolean {
  const { source, holds, cellsHold } = test;
  const value = readBelow(start, source.path);
  const mayHoldText = typeof value === "string" || typeof value === "object";
  if (!cellsHold || !mayHoldText) return holds(value);

  const verdict = cellsHold(start, tables);
  if (typeof verdict === "object") findings.drifted("wrong_type", test.written, verdict.cause);
  return verdict === true;
}
