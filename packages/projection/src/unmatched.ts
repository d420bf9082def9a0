import { type Report, Reporter } from "@factgate/compact";
import { createCopier, Exposed, type Reception } from "@factgate/compact/internal";
import { firstCodePoints } from "@factgate/detect/internal";
import type { JsonValue } from "@factgate/path";
import type { Caveat } from "./caveat.js";
import type { Choice } from "./choose.js";
import { ProjectionError } from "./errors.js";

/** What becomes of a reply without a contract: a small masked copy, only its id, or an error. */
export type UnmatchedMode = "fallback" | "drop" | "error";

/** A reply that no contract covers. Nobody has reviewed it, so it should never drive a decision. */
export interface Unmatched {
  schema: string | null;
  data?: JsonValue;
  _compact?: Report;
  /** Present only if something stood around the data. Its own cuts are in `_compact`. */
  caveats?: Caveat[];
}

const MAX_ID_LENGTH = 200;

const fallback = createCopier({
  maxDepth: 3,
  maxStringLength: 200,
  maxListItems: 5,
  maxObjectItems: 20,
  maxTotalLength: 2000,
  mask: true,
});

export function receiveUnmatched(
  { id, isWithheld }: Choice,
  data: unknown,
  mode: UnmatchedMode,
): Reception<Unmatched> {
  if (mode === "error" && !isWithheld) {
    const message =
      id === null
        ? "A reply has no schema id, so no contract can be chosen. Say which schema it has."
        : "No contract covers a reply's schema id. Add one with that schema or a prefix of it.";
    throw new ProjectionError("no_contract", message);
  }
  const schema = id === null ? null : firstCodePoints(id, MAX_ID_LENGTH);
  if (mode === "drop" || isWithheld) {
    return { expose: () => new Exposed(), finish: () => ({ schema }) };
  }
  const reporter = new Reporter();
  const selected = fallback.select(data, reporter) ?? null;
  return {
    expose: () => Object.assign(new Exposed().addTextsOf(selected), { whole: data }),
    finish(concealer) {
      const copy = fallback.finish(selected, reporter, concealer);
      const report = reporter.finish();
      return { schema, data: copy, ...(report && { _compact: report }) };
    },
  };
}
