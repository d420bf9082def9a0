import type { Evidence } from "./evidence.js";
import { EvidenceIndex } from "./evidence-index.js";
import type { Grounding } from "./judge-claims.js";
import type { GroundingRules } from "./rules.js";

/**
 * Checks that the values and links of an output were seen in the evidence, which is in the order of
 * events, and says where. It throws a `PathError` for a path that cannot be parsed.
 *
 * @example
 * groundOutput({ id: "ORD-1" }, [{ source: "user", data: "Refund ORD-12" }], { seenIn: { id: "user" } });
 * // { violations: [{ path: "#/id", rule: "ungrounded", message: "…" }], provenance: [] }
 */
export function groundOutput(
  output: unknown,
  evidence: readonly Evidence[],
  rules: GroundingRules,
): Grounding {
  const index = new EvidenceIndex();
  for (const item of evidence) index.add(item);
  return index.ground(output, rules);
}
