import type { Report } from "@factgate/compact";
import { marksFor } from "@factgate/compact/internal";
import type { JsonObject } from "@factgate/path";
import { conceal, exposedBy } from "./conceal-entries.js";
import type { Contract } from "./contract.js";
import { factsOf } from "./entry.js";
import { extract } from "./extract.js";
import type { Extraction } from "./extraction.js";
import { generateFastPath } from "./generate/fast-path.js";
import { perContract } from "./per-contract.js";
import { planOf } from "./plan.js";

/** Raw values under stable keys, and under `_compact` what was removed or cut, if anything. */
export type Facts<Own = JsonObject> = Own & { _compact?: Report };

export function reportedFacts({ entries, findings }: Extraction): Facts {
  const facts = factsOf(entries);
  const report = findings.finish();
  if (report) facts._compact = report;
  return facts;
}

const compiled = perContract((contract) => {
  const plan = planOf(contract);
  const plainly = (data: unknown): Facts => {
    const taken = extract(plan, data);
    return reportedFacts(conceal(taken, marksFor(exposedBy(taken, false))));
  };
  return generateFastPath(plan, plainly) ?? plainly;
});

/**
 * The hot path: a function from a reply to its facts, without display, summary or drift.
 *
 * @example
 * const takeFacts = compileFacts(defineContract({ include: ["id"] }));
 * takeFacts({ id: 7, email: "ada@example.com" }); // { id: 7 }
 */
export function compileFacts<Own extends JsonObject>(
  contract: Contract<Own>,
): (data: unknown) => Facts<Own>;
export function compileFacts(contract: Contract): (data: unknown) => Facts {
  return compiled(contract);
}
