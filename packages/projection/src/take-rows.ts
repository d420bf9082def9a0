import { type Row, readBelow, readRows, rowsAt, startOf } from "@factgate/path/internal";
import type { Entry, ListEntry } from "./entry.js";
import { firstMissingStep, untestablePaths } from "./missing-step.js";
import { type Pass, startPass } from "./pass.js";
import type { FieldPlan, ListPlan, RulePlan, TestPlan } from "./plan.js";
import { findField, takeField } from "./take-field.js";

interface TakenRows {
  readonly plan: RulePlan;
  readonly rows: Entry[][];
  /** The items past `max_items` that would give a row. */
  readonly cut: readonly Row[];
  /** How many items were picked, with those that gave no fact. */
  readonly picked: number;
}

/** Gives nothing if no rule found a list. */
export function takeList(plan: ListPlan, root: unknown, pass: Pass): ListEntry | undefined {
  const taken = plan.rules.flatMap((rule) => takeRows(rule, root, pass) ?? []);
  if (taken.length === 0) return undefined;
  const rows = joined(taken.map((one) => one.rows));
  const total = taken.reduce((sum, { cut }) => sum + cut.length, rows.length);
  if (total > rows.length) pass.findings.truncated(plan.reportAt, "max_items", total);
  const allRows = (key?: string) =>
    joined(taken.flatMap((one) => [one.rows, takeCutRows(one, key)]));
  return { kind: "list", plan, rows, total, allRows };
}

/** Gives nothing if the rule's path has no list. */
export function takeRows(plan: RulePlan, root: unknown, pass: Pass): TakenRows | undefined {
  const picked = pickItems(plan, root, pass);
  if (!picked) return undefined;
  const rows: Entry[][] = [];
  const cut: Row[] = [];
  for (const item of picked) {
    if (rows.length < plan.maxItems) {
      const { entries, hasOwnFact } = takeFields(plan.fields, item, pass);
      if (hasOwnFact) rows.push(entries);
    } else if (wouldGiveRow(plan, item, pass)) {
      cut.push(item);
    }
  }
  if (picked.length > 0 && rows.length + cut.length === 0) {
    pass.findings.drifted("empty_rows", plan.rule.path);
  }
  return { plan, rows, cut, picked: picked.length };
}

/** The facts of the root or of one row. */
export function takeFields(
  fields: readonly FieldPlan[],
  row: Row,
  pass: Pass,
): { entries: Entry[]; hasOwnFact: boolean } {
  const entries: Entry[] = [];
  let hasOwnFact = false;
  for (const field of fields) {
    const find = findField(field, row, pass);
    const entry = find && takeField(field, find, pass);
    if (!entry) continue;
    entries.push(entry);
    hasOwnFact ||= find.isOwn;
  }
  pass.findings.copied(entries.length);
  return { entries, hasOwnFact };
}

function pickItems({ rule, path, tests }: RulePlan, root: unknown, pass: Pass): Row[] | undefined {
  const items = readRows(root, path);
  if (rule.required && !items?.length && firstMissingStep(rowsAt(path), [root]) !== undefined) {
    pass.findings.drifted("missing_required", rule.path);
  }
  if (!items || tests.length === 0) return items;
  const picked = items.filter((item) => tests.every((test) => passes(test, item, pass)));
  // An item that was picked has every path that is tested.
  const untestable = picked.length === 0 ? untestablePaths(rule.where, items) : [];
  for (const tested of untestable) pass.findings.drifted("where_path_missing", tested);
  return picked;
}

function passes(test: TestPlan, row: Row, { outerValues }: Pass): boolean {
  const { source, holds } = test;
  const start = startOf(row, source.up);
  if (source.up === 0) return holds(readBelow(start, source.path));
  return outerValues.get(test, start, () => holds(readBelow(start, source.path))) === true;
}

/** Every field is looked at, since a row that is cut can show drift too. */
function wouldGiveRow({ fields }: RulePlan, row: Row, pass: Pass): boolean {
  let hasOwnFact = false;
  for (const field of fields) {
    const find = findField(field, row, pass);
    if (find?.isOwn && find.fitsType) hasOwnFact = true;
  }
  return hasOwnFact;
}

/** In a pass of their own: what is dropped inside a row that nobody is shown is not reported. */
function takeCutRows({ plan, cut }: TakenRows, key: string | undefined): Entry[][] {
  const fields = plan.fields.filter((field) => key === undefined || field.key === key);
  const pass = startPass();
  return cut.map((item) => takeFields(fields, item, pass).entries);
}

/** `flat` is many times slower. */
function joined<Item>(lists: readonly Item[][]): Item[] {
  return lists.reduce((all, list) => all.concat(list));
}
