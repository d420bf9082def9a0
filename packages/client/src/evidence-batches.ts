import type { Evidence } from "@factgate/receipt";

/** The most items that the server takes in one request. */
export const MAX_EVIDENCE_ITEMS = 1000;

/** The bodies of the fewest requests that carry the evidence, in order. */
export function evidenceBatches(evidence: Evidence | readonly Evidence[]): unknown[] {
  if (!Array.isArray(evidence)) return [evidence];
  return Array.from({ length: Math.ceil(evidence.length / MAX_EVIDENCE_ITEMS) }, (_, index) =>
    evidence.slice(index * MAX_EVIDENCE_ITEMS, (index + 1) * MAX_EVIDENCE_ITEMS),
  );
}
