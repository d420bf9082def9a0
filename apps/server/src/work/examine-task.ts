import type { MediaFile } from "@factgate/receipt";
import { examineOutput, type Verdict } from "@factgate/receipt/internal";
import { shorten } from "../shorten.js";

/** An answer and what it is held to. What comes from the database is passed on as the text that it is. */
export interface StoredSubmission {
  readonly bindingJson: string;
  readonly evidenceJson: readonly string[];
  readonly artifacts: readonly MediaFile[];
  readonly answer: unknown;
}

const MAX_REASONS = 100;

const FAILED = {
  path: "#",
  rule: "validation_failed",
  message: "The schema is too complex for this value. Simplify it.",
};

export async function examine({
  bindingJson,
  evidenceJson,
  artifacts,
  answer,
}: StoredSubmission): Promise<Verdict> {
  const binding = JSON.parse(bindingJson);
  const evidence = evidenceJson.map((item) => JSON.parse(item));
  // A throw, as from a pattern that overflows the stack, would come every time, so it is a verdict.
  const verdict = await examineOutput({ binding, evidence, artifacts, answer }).catch(() => ({
    refusal: { rejected_urls: [], violations: [FAILED] },
  }));
  if ("accepted" in verdict) return verdict;
  const urls = shorten(verdict.refusal.rejected_urls, MAX_REASONS);
  const violations = shorten(verdict.refusal.violations, MAX_REASONS);
  const more = (urls.more ?? 0) + (violations.more ?? 0) || undefined;
  const refusal = { rejected_urls: urls.listed, violations: violations.listed, more };
  return { refusal };
}
