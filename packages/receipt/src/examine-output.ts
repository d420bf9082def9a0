import type { Evidence, Provenance } from "@factgate/grounding";
import type { Violation } from "@factgate/schema-subset";
import { type GateResult, gateOutput, type MediaFile } from "@factgate/url-gate";
import { gateMedia, withLedgerValues } from "@factgate/url-gate/internal";
import { type Binding, hasRules } from "./binding.js";
import { decodeAnswer } from "./decode-answer.js";
import { groundRun } from "./ground-run.js";
import { inexactNumbers } from "./inexact-numbers.js";
import { posterViolations } from "./primary-output.js";
import { type Validate, validateHere, validateOutput } from "./validate-output.js";

/** Why an output was not accepted. */
export interface Refusal {
  rejected_urls: string[];
  violations: Violation[];
}

/** An output as a receipt has it: in the bound schema's shape, with the ledger's values. */
export interface Accepted {
  output: unknown;
  provenance?: Provenance[];
}

export type Verdict = { accepted: Accepted } | { refusal: Refusal };

/** What a model wrote, and all that it is held to. It is plain data, so a worker can take it. */
export interface Submission {
  readonly binding: Binding;
  readonly answer: unknown;
  readonly artifacts: readonly MediaFile[];
  readonly evidence: readonly Evidence[];
}

const LIMITS = new Set(["max_depth", "max_size"]);

/** Decodes an answer and holds it to the gate, the schema and the evidence. A refusal has all faults. */
export async function examineOutput(
  submission: Submission,
  validate: Validate = validateHere,
): Promise<Verdict> {
  const { binding, answer, artifacts, evidence } = submission;
  // Every other check would judge a number that the model did not write.
  const inexact = inexactNumbers(answer);
  if (inexact.length > 0) return refuse([], inexact);

  const decoded = await decodeAnswer(binding, answer, validate);
  if (!("value" in decoded)) {
    return refuse(gateOf(binding, answer, artifacts).rejected_urls, decoded.violations);
  }

  const gate = gateOf(binding, decoded.value, artifacts);
  // Nothing else can safely walk an output that is past a limit.
  if (gate.violations.some(({ rule }) => LIMITS.has(rule))) return refuse([], gate.violations);

  const output = withLedgerValues(decoded.value, artifacts);
  const settledLinks = [...artifacts.map(({ url }) => url), ...gate.rejected_urls];
  const grounding = hasRules(binding)
    ? groundRun(binding, output, evidence, settledLinks)
    : undefined;
  const ofSchema = await validateOutput(binding, output, validate);
  const violations = [
    ...gate.violations,
    ...posterViolations(binding, output, artifacts),
    ...withoutRepeats(decoded.violations, ofSchema),
    ...ofSchema,
    ...(grounding?.violations ?? []),
  ];
  if (gate.rejected_urls.length + violations.length > 0) {
    return refuse(gate.rejected_urls, violations);
  }
  return { accepted: { output, ...(grounding && { provenance: grounding.provenance }) } };
}

/** Under `links_seen_in`, the links in text are for grounding to judge. */
function gateOf(binding: Binding, output: unknown, artifacts: readonly MediaFile[]): GateResult {
  if (binding.links_seen_in !== undefined) return gateMedia(output, artifacts);
  return gateOutput(output, artifacts, { allowedUrls: binding.allowed_urls });
}

/** The rewrite and the original may see one fault at two paths, which then end alike. */
function withoutRepeats(others: readonly Violation[], known: readonly Violation[]): Violation[] {
  const gist = ({ path, rule }: Violation) => `${rule} ${path.slice(path.lastIndexOf("/") + 1)}`;
  const gists = new Set(known.map(gist));
  return others.filter((one) => !gists.has(gist(one)));
}

function refuse(rejected_urls: string[], violations: Violation[]): Verdict {
  return { refusal: { rejected_urls, violations } };
}
