import type { JsonValue, Path } from "@factgate/path";
import { createCopier } from "./copier.js";
import { Exposed } from "./exposed.js";
import { MARKS, marksFor } from "./marks.js";
import { type CompactOptions, limitsOf } from "./options.js";
import { type Report, Reporter } from "./report.js";

export interface Compacted {
  /** `undefined` only if the value itself is excluded or has no form in JSON. */
  value: JsonValue | undefined;
  /** Present only if something was removed or cut. */
  report?: Report;
}

/** Compacts one value, and tells `reporter` what it removed or cut. */
export type Compactor = (value: unknown, reporter: Reporter) => JsonValue | undefined;

const MAX_KEPT = 8;
const kept = new Map<string, Compactor>();

/** A compactor learns the keys that it meets, so those for the latest options are kept. */
function compactorFor(options: CompactOptions): Compactor {
  // As JSON, an `Infinity` and a wrong `NaN` would be alike.
  const key = JSON.stringify(options) + Object.values(limitsOf(options)).join();
  const compactor = kept.get(key) ?? createCompactor(options);
  if (!kept.has(key) && kept.size === MAX_KEPT) kept.clear();
  kept.set(key, compactor);
  return compactor;
}

/**
 * A bounded copy of a value, without sensitive keys. Passing a limit cuts and never fails.
 *
 * @example
 * compact({ id: 7, apiKey: "k-1" }); // { value: { id: 7 }, report: { dropped: ["apiKey"] } }
 */
export function compact(value: unknown, options: CompactOptions = {}): Compacted {
  const reporter = new Reporter();
  const compacted = compactorFor(options)(value, reporter);
  const report = reporter.finish();
  return report ? { value: compacted, report } : { value: compacted };
}

/**
 * {@link compact} for many values of one kind, or for parts of a larger result that share a
 * report. Reported paths start with `at`.
 *
 * @example
 * const compactTags = createCompactor({ maxListItems: 2 });
 * compactTags(["a", "b", "c"], new Reporter()); // ["a", "b"]
 */
export function createCompactor(options: CompactOptions, at: Path = []): Compactor {
  const { select, finish } = createCopier(options, at);
  return (value, reporter) => {
    const selected = select(value, reporter);
    if (selected === undefined || !(options.mask || reporter.expectsCut)) return selected;
    const marks = options.mask ? marksFor(new Exposed().addTextsOf(selected)) : MARKS;
    return finish(selected, reporter, marks);
  };
}
