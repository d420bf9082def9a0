import { getOwn, pointerTo, type Violation, valueAt } from "@factgate/path/internal";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import { isString } from "../json.js";
import { MAX_VIOLATIONS } from "../violation.js";

/** A shorter value is part of too many words, so it counts only where it stands alone. */
const MIN_LENGTH_INSIDE_WORDS = 4;

/** A library's issues as violations. A message that repeats any of the data is replaced. */
export function violationsOf(
  issues: readonly StandardSchemaV1.Issue[],
  data: unknown,
): Violation[] {
  return issues.slice(0, MAX_VIOLATIONS).flatMap((issue) => {
    const keys = (issue.path ?? []).map((step) =>
      String(typeof step === "object" ? step.key : step),
    );
    const path = pointerTo("#", ...keys);
    const code = getOwn(issue, "code");
    const rule = isString(code) ? code : "custom";
    if (rule === "unrecognized_keys") {
      return { path, rule, message: "Remove the properties that the schema does not declare." };
    }
    // A refinement can see more of the data than the place that it reports.
    const seen = textsIn(rule === "custom" ? data : valueAt(data, keys));
    const isSafe = !seen.some((text) => repeats(issue.message, text));
    return {
      path,
      rule,
      message: isSafe ? issue.message : "The schema does not accept this value.",
    };
  });
}

function textsIn(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(textsIn);
  if (typeof value === "number") return [String(value)];
  return isString(value) ? [value.trim(), JSON.stringify(value).slice(1, -1)] : [];
}

function repeats(message: string, text: string): boolean {
  const [whole, part] = [message.toLowerCase(), text.toLowerCase()];
  if (part.trim() === "" || !whole.includes(part)) return false;
  if (part.length >= MIN_LENGTH_INSIDE_WORDS) return true;
  const pieces = whole.split(part);
  return pieces
    .slice(1)
    .some((after, index) => !/\w$/.test(pieces[index] ?? "") && !/^\w/.test(after));
}
