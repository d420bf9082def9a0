import type { CompactOptions, Reporter } from "@factgate/compact";
import { type Copier, createCopier, reportPath } from "@factgate/compact/internal";
import { MAX_NESTING } from "@factgate/detect/internal";
import type { JsonValue, Path } from "@factgate/path";
import { asJson } from "@factgate/path/internal";

/**
 * Copies what an include names. Naming is consent, so scalars and lists pass whole; nobody named
 * the keys of an object, so each one is compacted with `options`.
 */
export function createIncluder(at: Path, options: CompactOptions, depth = 1): Copier {
  const { mask: masks = false } = options;
  const reportAt = reportPath(at);
  let [open, items]: (Copier | undefined)[] = [];
  const ofOpen = () => (open ??= createCopier(options, at));
  const ofItems = () => (items ??= createIncluder([...at, { kind: "each" }], options, depth + 1));

  return {
    select(value, reporter) {
      if (isPlainScalar(value)) return value;
      if (!Array.isArray(value)) return ofOpen().select(value, reporter);
      if (depth > MAX_NESTING) {
        reporter.truncated(reportAt, "max_depth", value.length);
        return "[list]";
      }
      return selectItems(value, ofItems(), reporter);
    },
    finish(value, reporter, concealer) {
      if (Array.isArray(value)) {
        return value.map((item) => ofItems().finish(item, reporter, concealer));
      }
      if (typeof value === "number") return concealer.number(value);
      if (typeof value !== "string") return ofOpen().finish(value, reporter, concealer);
      const text = concealer.text(value, masks);
      if (text !== value && concealer.losesValues) reporter.masked(reportAt);
      return text;
    },
  };
}

function selectItems(
  list: readonly unknown[],
  { select }: Copier,
  reporter: Reporter,
): JsonValue[] {
  reporter.copied(list.length);
  const selected: JsonValue[] = [];
  for (const item of list) {
    const value = select(asJson(item), reporter);
    if (value !== undefined) selected.push(value);
  }
  return selected;
}

function isPlainScalar(value: unknown): value is string | number | boolean {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}
