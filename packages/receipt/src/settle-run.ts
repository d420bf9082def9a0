import type { JsonSchema } from "@factgate/schema-subset";
import type { Artifact, MediaFile } from "@factgate/url-gate";
import type { Binding } from "./bind-request.js";
import { builtInOutput } from "./built-in.js";
import { judgeOutput, type Validate } from "./judge-output.js";
import { toMediaFile } from "./media-file.js";
import { extractionFailed, NO_OUTPUT, unsatisfied } from "./output-errors.js";
import { primaryOutput } from "./primary-output.js";
import type { OutputError, Receipt } from "./receipt.js";

import { unlessAborted } from "./unless-aborted.js";

export interface FinishedRun {
  /** The ledger, or a function that fetches it. */
  readonly artifacts:
    | readonly Artifact[]
    | (() => readonly Artifact[] | Promise<readonly Artifact[]>);
  /** The agent's closing text. */
  readonly text?: string | null;
  /** What the agent gave to `submit_output`. */
  readonly submitted?: unknown;
  /** A person reads the result, so a missing output does not fail the run. */
  readonly attended?: boolean;
}

/** The fallback model pass. It gives `undefined` if the model has no answer, and throws if it cannot ask. */
export type Extractor = (
  run: { name: string; schema: JsonSchema; artifacts: MediaFile[]; text: string },
  options: { signal?: AbortSignal },
) => Promise<unknown>;

export interface SettleOptions {
  readonly extractor?: Extractor;
  readonly validate?: Validate;
  /** Stopping is no verdict: the promise rejects. */
  readonly signal?: AbortSignal;
}

type Outcome =
  { output: unknown; filledBy: "agent" | "projection" | null } | { error: OutputError };

const EXTRACTED_TEXT = /^.{0,8000}/su;

/** Turns a finished run into a receipt. `Output` is the type that the bound schema describes. */
export async function settleRun<Output = unknown>(
  binding: Binding,
  run: FinishedRun,
  options: SettleOptions = {},
): Promise<Receipt<Output>> {
  const ledger = await unlessAborted(() => readLedger(run), options.signal);
  const artifacts = ledger ?? [];
  const outcome: Outcome = ledger
    ? await fill(binding, run, ledger, options)
    : { error: extractionFailed("harvest_unavailable") };
  options.signal?.throwIfAborted();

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
  { extractor, validate, signal }: SettleOptions,
): Promise<Outcome> {
  const { name, schema, source } = binding.output_schema;
  if (source === "default") return { output: builtInOutput(artifacts, text), filledBy: null };

  const judge = (output: unknown) => judgeOutput(binding, output, artifacts, validate);
  const refusal =
    submitted === undefined || submitted === null ? NO_OUTPUT : await judge(submitted);
  if (!refusal) return { output: submitted, filledBy: "agent" };

  let extracted: unknown;
  try {
    // Copies, so that an extractor cannot change what its answer is held to.
    const seen = structuredClone({ name, schema, artifacts });
    extracted = await extractor?.(
      { ...seen, text: text?.match(EXTRACTED_TEXT)?.[0] ?? "" },
      { signal },
    );
  } catch {
    return { error: extractionFailed("extractor_unavailable") };
  }
  const last = extracted === undefined ? refusal : await judge(extracted);
  return last
    ? { error: unsatisfied(last, artifacts) }
    : { output: extracted, filledBy: "projection" };
}
