import { isWildcard, type RowPath } from "@factgate/path/internal";
import type { Plan, RulePlan } from "../plan.js";
import type { FieldPlan } from "../plan-field.js";

/** Whether a contract needs only what generated code can do. New features stay out of that code. */
export function isPlain({ parsers, text, fields, lists }: Plan): boolean {
  const rules = lists.flatMap((list) => list.rules);
  return parsers.length === 0 && !text && fields.every(isPlainField) && rules.every(isPlainRule);
}

function isPlainRule({ rule, path, fields, lists }: RulePlan): boolean {
  const isArranged = rule.sort !== undefined || rule.keep !== undefined;
  const readsValues = path.some(({ kind }) => kind === "values");
  return !isArranged && !readsValues && lists.length === 0 && fields.every(isPlainField);
}

/** `[*]` and the contract's `mask` both give a field `skips`. What one field hides may stand in another. */
function isPlainField({ field, skips, sources }: FieldPlan): boolean {
  const hides = field.hide !== undefined || field.compact?.mask === true;
  return !skips && !hides && !sources.some(gathersOutside);
}

/** A path such as `^.tags[].name` would build its list anew for every row. */
function gathersOutside({ up, path }: RowPath): boolean {
  return up > 0 && path.some(isWildcard);
}
