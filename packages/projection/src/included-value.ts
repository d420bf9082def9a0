import {
  type CompactOptions,
  type Compactor,
  createCompactor,
  maskText,
  type Reporter,
} from "@factgate/compact";
import { MAX_NESTING, reportPath } from "@factgate/compact/internal";
import type { JsonValue, Path } from "@factgate/path";
import { asJson } from "@factgate/path/internal";

/**
 * Copies what an include names. Naming is consent, so scalars and lists pass whole; nobody named
 * the keys of an object, so each one is compacted with `options`.
 */
export function createIncluder(at: Path, options: CompactOptions, depth = 1): Compactor {
  let compactOpen: Compactor | undefined;
  let includeItem: Compactor | undefined;
  const reportAt = reportPath(at);

  return (value, reporter) => {
    if (typeof value === "string")
      return includeText(value, options.mask ?? false, reportAt, reporter);
    if (isPlainScalar(value)) return value;
    if (!Array.isArray(value)) {
      compactOpen ??= createCompactor(options, at);
      return compactOpen(value, reporter);
    }
    if (depth > MAX_NESTING) {
      reporter.truncated(reportAt, "max_depth", value.length);
      return "[list]";
    }
    includeItem ??= createIncluder([...at, { kind: "each" }], options, depth + 1);
    return includeItems(value, includeItem, reporter);
  };
}

function includeText(text: string, masks: boolean, reportAt: string, reporter: Reporter): string {
  if (reporter.conceal) return reporter.conceal(text, masks);
  const result = masks ? maskText(text) : text;
  if (result !== text) reporter.masked(reportAt);
  return result;
}

function isPlainScalar(value: unknown): value is number | boolean {
  return typeof value === "boolean" || Number.isFinite(value);
}

function includeItems(
  items: readonly unknown[],
  include: Compactor,
  reporter: Reporter,
): JsonValue[] {
  reporter.copied(items.length);
  const result: JsonValue[] = [];
  for (const item of items) {
    const included = include(asJson(item), reporter);
    if (included !== undefined) result.push(included);
  }
  return result;
}
