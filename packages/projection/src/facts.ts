import type { Report } from "@factgate/compact";
import type { JsonObject } from "@factgate/path";
import type { Contract } from "./contract.js";
import { generateEngine } from "./generate/generate-engine.js";
import { ifAllowed } from "./generate/writer.js";
import { perContract } from "./per-contract.js";
import { planContract } from "./plan.js";
import { type RowCounts, runPlan } from "./run-plan.js";

/** Raw values under stable keys, and under `_compact` what was removed or cut, if anything. */
export type Facts = JsonObject & { _compact?: Report };

export type Engine = (data: unknown, rowCounts?: RowCounts) => Facts;

export const engineOf = perContract((contract): Engine => {
  const plan = planContract(contract);
  return (
    ifAllowed(() => generateEngine(plan)) ?? ((data, rowCounts) => runPlan(plan, data, rowCounts))
  );
});

/** The hot path: a function from a reply to its facts, without display or summary. */
export function compileFacts(contract: Contract): (data: unknown) => Facts {
  const engine = engineOf(contract);
  return (data) => engine(data);
}
