import type { Evidence } from "@factgate/grounding";
import { unlessAborted } from "@factgate/path/internal";
import type { JsonSchema } from "@factgate/schema-subset";
import type { Artifact, MediaFile } from "@factgate/url-gate";
import { type Binding, hasRules, shownSchema } from "./binding.js";
import { builtInOutput } from "./built-in.js";
import { type Accepted, examineOutput, type Verdict } from "./examine-output.js";
import { toMediaFile } from "./media-file.js";
import { extractionFailed, NO_OUTPUT, unsatisfied } from "./output-errors.js";
import { primaryOutput } from "./primary-output.js";
import type { OutputError, Receipt } from "./receipt.js";
import type { Validate } from "./validate-output.js";

/** What an agent left behind. */
export interface FinishedRun {
  /** The ledger, or a function that fetches it. */
  readonly artifacts:
    | readonly Artifact[]
    | (() => readonly Artifact[] | Promise<readonly Artifact[]>);
  /** The agent's closing text. */
  readonly text?: string | null;
  /** What the agent gave to `submit_output`. */
  readonly submitted?: unknown;
  /** What the agent was shown, in the order of events. The instruction and the input come before it. */
  readonly evidence?: readonly Evidence[];
  /** A person reads the result, so a missing output does not fail the run. */
  readonly attended?: boolean;
}

/** The fallback model pass. It gives `undefined` if the model has no answer, and throws if it cannot ask. */
export type Extractor = (
  run: { name: string; schema: JsonSchema; artifacts: MediaFile[]; text: string },
  options: { signal?: AbortSignal },
) => Promise<unknown>;

/** How {@link settleRun} does its work. */
export interface SettleOptions {
  /** Asked once, if the agent submitted nothing that passes. */
  readonly extractor?: Extractor;
  readonly validate?: Validate;
  /** Stopping is no verdict: the promise rejects. */
  readonly signal?: AbortSignal;
}

/** {@link SettleOptions} for a caller that examines outputs elsewhere, or has accepted one already. */
interface Parts extends Omit<SettleOptions, "validate"> {
  readonly examine: (answer: unknown, artifacts: MediaFile[]) => Promise<Verdict>;
  readonly accepted?: Accepted;
}

type Outcome = (Accepted & { filledBy: "agent" | "projection" | null }) | { error: OutputError };

const EXTRACTED_TEXT = /^.{0,8000}/su;
const CUT_MARK = "\n[cut here: the text goes on]";

/**
 * Turns a finished run into a receipt. `Output` is the type that the bound schema describes.
 *
 * @example
 * const receipt = await settleRun<Refund>(binding, { artifacts: [], submitted, evidence });
 * if (receipt.output) await save(receipt.output);
 */
export function settleRun<Output = unknown>(
  binding: Binding,
  run: FinishedRun,
  { validate, ...options }: SettleOptions = {},
): Promise<Receipt<Output>> {
  const examine = (answer: unknown, artifacts: MediaFile[]) =>
    examineOutput({ binding, answer, artifacts, evidence: run.evidence ?? [] }, validate);
  return settleWith(binding, run, { ...options, examine });
}

/** {@link settleRun}, with the examining of outputs left to the caller. */
export async function settleWith<Output = unknown>(
  binding: Binding,
  run: FinishedRun,
  parts: Parts,
): Promise<Receipt<Output>> {
  const ledger = await unlessAborted(() => readLedger(run), parts.signal);
  const artifacts = ledger ?? [];
  const outcome: Outcome = ledger
    ? await fill(binding, run, ledger, parts)
    : { error: extractionFailed("harvest_unavailable") };
  parts.signal?.throwIfAborted();

  const { output_schema } = binding;
  if ("error" in outcome) {
    const fails = outcome.error.code === "output_schema_unsatisfied" && !run.attended;
    return {
      status: fails ? "failed" : "completed",
      output_schema,
      output: null,
      filled_by: null,
      output_error: outcome.error,
      error: fails ? outcome.error : null,
      artifacts,
      primary_output_key: null,
      primary_output_url: null,
      ...(hasRules(binding) && { provenance: [] }),
    };
  }
  return {
    status: "completed",
    output_schema,
    // It passed the schema, which is what `Output` stands for.
    output: outcome.output as Output,
    filled_by: outcome.filledBy,
    output_error: null,
    error: null,
    artifacts,
    ...primaryOutput(binding, outcome.output, artifacts),
    ...(outcome.provenance && { provenance: outcome.provenance }),
  };
}

async function readLedger({ artifacts }: FinishedRun): Promise<MediaFile[] | undefined> {
  if (typeof artifacts !== "function") return artifacts.map(toMediaFile);
  try {
    return (await artifacts()).map(toMediaFile);
  } catch {
    return undefined;
  }
}

async function fill(
  binding: Binding,
  { submitted, text }: FinishedRun,
  artifacts: MediaFile[],
  { extractor, examine, accepted, signal }: Parts,
): Promise<Outcome> {
  const { name, source } = binding.output_schema;
  if (source === "default") return { output: builtInOutput(artifacts, text), filledBy: null };
  if (accepted) return { ...accepted, filledBy: "agent" };

  const isMissing = submitted === undefined || submitted === null;
  const first = isMissing ? { refusal: NO_OUTPUT } : await examine(submitted, artifacts);
  if ("accepted" in first) return { ...first.accepted, filledBy: "agent" };

  let extracted: unknown;
  try {
    // Copies, so that an extractor cannot change what its answer is held to.
    const seen = structuredClone({ name, schema: shownSchema(binding), artifacts });
    extracted = await extractor?.({ ...seen, text: startOf(text ?? "") }, { signal });
  } catch {
    return { error: extractionFailed("extractor_unavailable") };
  }
  const last = extracted === undefined ? first : await examine(extracted, artifacts);
  if ("refusal" in last) return { error: unsatisfied(last.refusal, artifacts) };
  return { ...last.accepted, filledBy: "projection" };
}

/** Without the mark, a model would take half a list or half a number for the whole. */
function startOf(text: string): string {
  const [start = ""] = text.match(EXTRACTED_TEXT) ?? [];
  if (start.length === text.length) return text;
  return [...start].slice(0, -CUT_MARK.length).join("") + CUT_MARK;
}
