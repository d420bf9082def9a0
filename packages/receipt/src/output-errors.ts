import { MAX_VIOLATIONS } from "@factgate/schema-subset/internal";
import type { MediaFile, MediaType } from "@factgate/url-gate";
import type { Refusal } from "./examine-output.js";
import type { ExtractionFailed, Unsatisfied } from "./receipt.js";

const MAX_REJECTED_URLS = 10;

export const NO_OUTPUT: Refusal = {
  rejected_urls: [],
  violations: [
    {
      path: "#",
      rule: "missing_output",
      message: "No output was submitted, and none could be extracted.",
    },
  ],
};

export function unsatisfied(
  { rejected_urls, violations }: Refusal,
  artifacts: readonly MediaFile[],
): Unsatisfied {
  const code = "output_schema_unsatisfied";
  const count = (wanted: MediaType) => artifacts.filter(({ type }) => type === wanted).length;
  const harvested = {
    image: count("image"),
    video: count("video"),
    audio: count("audio"),
    file: count("file"),
  };
  if (rejected_urls.length > 0) {
    const details = { rejected_urls: rejected_urls.slice(0, MAX_REJECTED_URLS), harvested };
    return { code, message: "The output names URLs that this run did not make.", details };
  }
  const details = { violations: violations.slice(0, MAX_VIOLATIONS), harvested };
  return { code, message: "The run gave no output that fits its schema and its files.", details };
}

export function extractionFailed(reason: ExtractionFailed["details"]["reason"]): ExtractionFailed {
  const cause =
    reason === "harvest_unavailable"
      ? "The run's files could not be read."
      : "The extractor failed.";
  return {
    code: "output_extraction_failed",
    message: `${cause} Try again later.`,
    details: { reason },
  };
}
