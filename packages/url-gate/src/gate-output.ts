import type { Artifact } from "./media.js";
import { durationMismatch, mediaTypeMismatch } from "./media-claims.js";
import { unknownUrls } from "./unknown-urls.js";
import { type Violation, visitsOf } from "./visits.js";
import { wholeIsAPart } from "./whole-is-a-part.js";

/** What {@link gateOutput} allows besides the ledger. */
export interface GateOptions {
  /** Exact URLs that may appear in text besides the ledger's. They never count as media. */
  readonly allowedUrls?: readonly string[];
}

export interface GateResult {
  readonly ok: boolean;
  readonly rejected_urls: string[];
  readonly violations: Violation[];
}

const CHECKS = [wholeIsAPart, durationMismatch, mediaTypeMismatch];

/** Holds an output against the files that its run made. It makes no request. */
export function gateOutput(
  output: unknown,
  artifacts: readonly Artifact[],
  { allowedUrls = [] }: GateOptions = {},
): GateResult {
  const visits = visitsOf(output);
  if (!Array.isArray(visits)) return { ok: false, rejected_urls: [], violations: [visits] };

  const ledger = new Map(artifacts.map((artifact) => [artifact.url, artifact]));
  const rejected = unknownUrls(visits, ledger, allowedUrls);
  const violations = CHECKS.flatMap((check) => check(visits, ledger));
  return { ok: rejected.length + violations.length === 0, rejected_urls: rejected, violations };
}
