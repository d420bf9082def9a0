import type { Provenance } from "@factgate/grounding";
import type { Violation } from "@factgate/schema-subset";
import type { MediaFile, MediaType } from "@factgate/url-gate";
import type { BoundSchema } from "./binding.js";

/** A verdict: trying again would not help. */
export interface Unsatisfied {
  code: "output_schema_unsatisfied";
  message: string;
  details: ({ rejected_urls: string[] } | { violations: Violation[] }) & {
    harvested: Record<MediaType, number>;
  };
}

/** No verdict: settle the run again later. */
export interface ExtractionFailed {
  code: "output_extraction_failed";
  message: string;
  details: { reason: "harvest_unavailable" | "extractor_unavailable" };
}

/** Why a receipt has no output. */
export type OutputError = Unsatisfied | ExtractionFailed;

interface Filled<Output> {
  status: "completed";
  output: Output;
  /** `projection` means that the extractor wrote it. `null` under the built-in schema. */
  filled_by: "agent" | "projection" | null;
  output_error: null;
  error: null;
  primary_output_key: string | null;
  primary_output_url: string | null;
}

interface Unfilled {
  status: "completed" | "failed";
  output: null;
  filled_by: null;
  output_error: OutputError;
  error: OutputError | null;
  primary_output_key: null;
  primary_output_url: null;
}

/** A settled run. `output` is an `Output` exactly when `output_error` is `null`. */
export type Receipt<Output = unknown> = (Filled<Output> | Unfilled) & {
  output_schema: BoundSchema;
  artifacts: MediaFile[];
  /** Under `seen_in` or `links_seen_in`: where each value was first seen. */
  provenance?: Provenance[];
};
