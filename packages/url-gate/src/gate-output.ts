import type { Violation } from "@factgate/path/internal";
import { KnownUrls } from "./known-urls.js";
import { type Artifact, ledgerOf } from "./media.js";
import { durationMismatch, mediaTypeMismatch } from "./media-claims.js";
import { unknownUrls } from "./unknown-urls.js";
import { visitsOf } from "./visits.js";
import { wholeIsAPart } from "./whole-is-a-part.js";

/** What {@link gateOutput} allows besides the ledger. */
export interface GateOptions {
  /** Exact URLs that may appear in text besides the ledger's. They never count as media. */
  readonly allowedUrls?: readonly string[];
}

/** What the gate found. `ok` is true if both lists are empty. */
export interface GateResult {
  readonly ok: boolean;
  /** Each URL that is neither an artifact's nor allowed, once. */
  readonly rejected_urls: string[];
  readonly violations: Violation[];
}

const CHECKS = [wholeIsAPart, durationMismatch, mediaTypeMismatch];

/**
 * Holds an output against the files that its run made. It makes no request.
 *
 * @example
 * gateOutput({ text: "See https://a.example/2.png" }, [{ type: "image", url: "https://a.example/1.png" }]);
 * // { ok: false, rejected_urls: ["https://a.example/2.png"], violations: [] }
 */
export function gateOutput(
  output: unknown,
  artifacts: readonly Artifact[],
  { allowedUrls = [] }: GateOptions = {},
): GateResult {
  const known = new KnownUrls([...artifacts.map(({ url }) => url), ...allowedUrls]);
  return gate(output, artifacts, known);
}

/** {@link gateOutput}, for a caller that judges the links in text itself. */
export function gateMedia(output: unknown, artifacts: readonly Artifact[]): GateResult {
  return gate(output, artifacts, undefined);
}

function gate(
  output: unknown,
  artifacts: readonly Artifact[],
  known: KnownUrls | undefined,
): GateResult {
  const visits = visitsOf(output);
  if (!Array.isArray(visits)) return { ok: false, rejected_urls: [], violations: [visits] };

  const ledger = ledgerOf(artifacts);
  const rejected = unknownUrls(visits, ledger, known);
  const violations = CHECKS.flatMap((check) => check(visits, ledger));
  return { ok: rejected.length + violations.length === 0, rejected_urls: rejected, violations };
}
