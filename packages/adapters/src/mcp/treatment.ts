import { type Candidates, candidatesFor, hasContract } from "@factgate/projection/internal";
import type { McpPolicy } from "./policy.js";

/** What becomes of one tool. */
export interface Treatment {
  readonly schema: string;
  readonly candidates: Candidates;
  readonly action: "rebuild" | "pass" | "hide";
}

/** A tool that may have a contract, in a place that has not answered, never passes. */
export async function treatmentOf(name: string, policy: McpPolicy): Promise<Treatment> {
  const { contracts, prefix = "", unmatched = "pass" } = policy;
  const schema = prefix + name;
  const candidates = await candidatesFor(contracts, schema);
  if (hasContract(candidates)) return { schema, candidates, action: "rebuild" };
  if (unmatched === "hide") return { schema, candidates, action: "hide" };
  const passes = unmatched === "pass" && !candidates.couldNotAsk;
  return { schema, candidates, action: passes ? "pass" : "rebuild" };
}
