import type { JsonValue } from "@factgate/path";
import { compareNumbers, isNumeric } from "@factgate/path/internal";

type Sortable = JsonValue | undefined;

/** Numbers, then text, then booleans. What has no order, such as `null`, is last either way. */
export function compareFacts(one: Sortable, other: Sortable, isDescending = false): number {
  if (!hasOrder(one) || !hasOrder(other)) return Number(!hasOrder(one)) - Number(!hasOrder(other));
  return isDescending ? compareScalars(other, one) : compareScalars(one, other);
}

function hasOrder(value: Sortable): value is string | number | boolean {
  return value !== undefined && typeof value !== "object";
}

function compareScalars(one: string | number | boolean, other: string | number | boolean): number {
  if (isNumeric(one) && isNumeric(other)) return compareNumbers(one, other);
  const byKind = rankOf(one) - rankOf(other);
  return byKind === 0 ? compareCodePoints(String(one), String(other)) : byKind;
}

function rankOf(value: unknown): number {
  if (isNumeric(value)) return 0;
  return typeof value === "string" ? 1 : 2;
}

/** `<` goes by UTF-16 unit, which puts an emoji before a full-width letter. */
export function compareCodePoints(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return (one.codePointAt(at) ?? -1) - (other.codePointAt(at) ?? -1);
}
