import { isData } from "@factgate/compact/internal";
import { type Row, type RowPath, readBelow, type Skips, startOf } from "@factgate/path/internal";
import type { Column } from "./cells/column.js";
import { columnAt } from "./cells/tables.js";
import type { FieldEntry } from "./entry.js";
import { firstMissingStep } from "./missing-step.js";
import type { Pass } from "./pass.js";
import type { FieldPlan } from "./plan-field.js";
import { fitsType } from "./value-type.js";

/** What a field found in the reply. It is the row's own unless `^` led to it. */
export interface Find {
  readonly value: unknown;
  readonly isOwn: boolean;
  readonly fitsType: boolean;
  readonly column?: Column | undefined;
  readonly row?: Row;
}

/** Looks for a field's value and notes drift, but copies nothing. */
export function findField(plan: FieldPlan, row: Row, pass: Pass): Find | undefined {
  const find = firstValue(plan, row, pass);
  if (find && !find.fitsType) pass.findings.drifted("wrong_type", plan.written);
  if (plan.isRequired && isMissing(plan, find, row, pass)) {
    pass.findings.drifted("missing_required", plan.written);
  }
  return find;
}

/** The fact that comes of a find, if one does. */
export function takeField(plan: FieldPlan, find: Find, pass: Pass): FieldEntry | undefined {
  const { findings } = pass;
  if (!find.fitsType) {
    findings.dropped(plan.reportAt);
    return undefined;
  }
  const { value: found, isOwn, column, row } = find;
  const select = () => plan.taker.select(found, findings);
  const value = isOwn ? select() : pass.outerFacts.get(plan, found, select);
  if (value === undefined) return undefined;
  const total = Array.isArray(value) ? findings.totalAt(plan.reportAt) : undefined;
  return { kind: "field", plan, value, total, found, isOwn, column, row };
}

function firstValue(plan: FieldPlan, row: Row, pass: Pass): Find | undefined {
  if (plan.sources.length === 0) return { value: row.key, isOwn: true, fitsType: true };
  for (const source of plan.sources) {
    const value = readSource(plan, source, row, pass);
    if (value === undefined || (value === null && plan.skipsNull)) continue;
    if (!isData(value)) return undefined;
    const column = columnAt(pass.tables, startOf(row, source.up), source.path);
    return { value, isOwn: source.up === 0, fitsType: fitsType(value, plan.type), column, row };
  }
  return undefined;
}

function readSource(plan: FieldPlan, source: RowPath, row: Row, pass: Pass): unknown {
  if (source.up === 0 && !plan.skips) return readBelow(row.item, source.path);
  const start = startOf(row, source.up);
  const read = () => readBelow(start, source.path, reportingSkips(plan, pass));
  return source.up === 0 ? read() : pass.outerValues.get(source, start, read);
}

function reportingSkips({ skips, reportAt }: FieldPlan, { findings }: Pass): Skips | undefined {
  if (!skips) return undefined;
  return (...reached) => {
    const isSkipped = skips(...reached);
    if (isSkipped) findings.dropped(reportAt);
    return isSkipped;
  };
}

/** `a[].b` gives an empty list both when `a` is empty and when no item has `b`. */
function isMissing(plan: FieldPlan, find: Find | undefined, row: Row, pass: Pass): boolean {
  if (!find || find.value === null) return true;
  if (!Array.isArray(find.value) || find.value.length > 0) return false;
  return plan.sources.every(({ up, path }) => {
    const start = startOf(row, up);
    return pass.outerValues.get(path, start, () => firstMissingStep(path, [start])) !== undefined;
  });
}
