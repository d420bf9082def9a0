import { type JsonValue, type Path, parsePath } from "@factgate/path";
import { isExcluded } from "./exclusions.js";
import { createKeyFilter } from "./key-filter.js";
import { type CompactOptions, limitsOf } from "./options.js";
import { Place } from "./place.js";
import { type Report, Reporter } from "./report.js";
import { fitTotalLength, jsonLength } from "./total-length.js";
import { copy, isData } from "./walk.js";

export interface Compacted {
  /** `undefined` only if the value itself is excluded or has no form in JSON. */
  value: JsonValue | undefined;
  /** Present only if something was removed or cut. */
  report?: Report;
}

/** Compacts one value, and tells `reporter` what it removed or cut. */
export type Compactor = (value: unknown, reporter: Reporter) => JsonValue | undefined;

/** A bounded copy of a value, without sensitive keys. Passing a limit cuts and never fails. */
export function compact(value: unknown, options: CompactOptions = {}): Compacted {
  const reporter = new Reporter();
  const compacted = createCompactor(options)(value, reporter);
  const report = reporter.finish();
  return report ? { value: compacted, report } : { value: compacted };
}

/**
 * {@link compact} for many values of one kind, or for parts of a larger result that share a
 * report. Reported paths start with `at`.
 */
export function createCompactor(options: CompactOptions, at: Path = []): Compactor {
  const limits = limitsOf(options);
  const mask = options.mask ?? false;
  const dropsKey = createKeyFilter(options);
  const exclusions = (options.exclude ?? []).map(parsePath);
  const root = Place.root(at, dropsKey, mask);

  return (value, reporter) => {
    if (!isData(value)) return undefined;
    if (isExcluded(exclusions)) {
      reporter.dropped(root.path);
      return undefined;
    }
    const result = copy({ limits, mask, dropsKey, reporter }, value, root, exclusions, 1);
    if (limits.maxTotalLength === Infinity) return result;

    const size = jsonLength(result);
    if (size <= limits.maxTotalLength) return result;
    reporter.truncated(root.path, "max_total_length", size);
    return fitTotalLength(result, limits.maxTotalLength);
  };
}
