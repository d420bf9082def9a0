import type { Evidence } from "@factgate/grounding";
import type { Artifact } from "@factgate/url-gate";
import type { Binding } from "./binding.js";
import { examineOutput, type Refusal } from "./examine-output.js";
import { toMediaFile } from "./media-file.js";
import type { Validate } from "./validate-output.js";

/** What {@link judgeOutput} needs for a binding that has `seen_in` or `links_seen_in`. */
export interface JudgeOptions {
  /** What the agent was shown, in the order of events. The instruction and the input come before it. */
  readonly evidence?: readonly Evidence[];
}

/**
 * Holds what an agent submits to the gate, the schema and the evidence, while it can still try again.
 * It gives `null` if all accept it, and otherwise every fault.
 *
 * @example
 * const refusal = await judgeOutput(binding, output, artifacts, undefined, { evidence });
 */
export async function judgeOutput(
  binding: Binding,
  output: unknown,
  artifacts: readonly Artifact[],
  validate?: Validate,
  { evidence = [] }: JudgeOptions = {},
): Promise<Refusal | null> {
  const submission = { binding, answer: output, artifacts: artifacts.map(toMediaFile), evidence };
  const verdict = await examineOutput(submission, validate);
  return "refusal" in verdict ? verdict.refusal : null;
}
