import { type JsonValue, type Path, parsePath } from "@factgate/path";
import { asJson } from "@factgate/path/internal";
import type { Concealer } from "./concealer.js";
import { exclusionsOf } from "./exclusions.js";
import { finish, hasTextOver } from "./finish.js";
import { createKeyFilter } from "./key-filter.js";
import { MARKS } from "./marks.js";
import { type CompactOptions, limitsOf } from "./options.js";
import { Place } from "./place.js";
import type { Reporter } from "./report.js";
import { fitTotalLength, jsonLength } from "./total-length.js";
import { copy, isData, isRemoved } from "./walk.js";

/** Compaction in two steps. Between them, all that will be shown can be searched for what to hide. */
export interface Copier {
  /** What stays of a value, with every text still whole. Nothing if the value itself goes. */
  readonly select: (value: unknown, reporter: Reporter) => JsonValue | undefined;
  /** Conceals what `select` gave, and then cuts it to length. */
  readonly finish: (selected: JsonValue, reporter: Reporter, concealer: Concealer) => JsonValue;
}

/** Reported paths start with `at`. */
export function createCopier(options: CompactOptions, at: Path = []): Copier {
  const limits = limitsOf(options);
  const { maxStringLength: max, maxTotalLength } = limits;
  const { mask: masks = false, keep = "first" } = options;
  const dropsKey = createKeyFilter(options);
  const root = Place.root(
    at,
    exclusionsOf((options.exclude ?? []).map(parsePath)),
    dropsKey,
    masks,
  );
  // What was selected has other keys in other positions, and needs only their paths.
  const selectedRoot = Place.root(at, [], () => false, false);

  return {
    select(given, reporter) {
      const value = asJson(given);
      if (!isData(value)) return undefined;
      if (isRemoved(value, root)) {
        reporter.dropped(root.path);
        return undefined;
      }
      root.forgetIfFull();
      const selected = copy({ limits, keep, masks, dropsKey, reporter }, value, root, 1);
      if (maxTotalLength < Infinity) reporter.mayTruncate(root.path, "max_total_length");
      return selected;
    },
    finish(selected, reporter, concealer) {
      selectedRoot.forgetIfFull();
      const isDone = concealer === MARKS && !masks && !hasTextOver(max, selected);
      const work = { max, keep, masks, concealer, reporter };
      const result = isDone ? selected : finish(work, selected, selectedRoot);
      const size = maxTotalLength < Infinity ? jsonLength(result) : 0;
      if (size <= maxTotalLength) return result;
      reporter.truncated(root.path, "max_total_length", size);
      return fitTotalLength(result, maxTotalLength, keep);
    },
  };
}
