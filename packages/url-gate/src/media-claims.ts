import type { Violation } from "@factgate/path/internal";
import { type Artifact, isMediaValue, type Ledger, type MediaValue } from "./media.js";
import { pointerOf, type Visit } from "./visits.js";

type Check = (visits: readonly Visit[], ledger: Ledger) => Violation[];

interface Claim {
  readonly field: keyof Artifact;
  readonly rule: string;
  readonly isFalse: (claimed: MediaValue, real: Artifact) => boolean;
}

export const durationMismatch = checkOf({
  field: "duration_ms",
  rule: "duration_mismatch",
  isFalse: ({ duration_ms: claimed }, { duration_ms: real }) =>
    typeof claimed === "number" && typeof real === "number" && Math.abs(claimed - real) * 10 > real,
});

/** A video may stand for its sound track or its poster, and anything for a plain file. */
export const mediaTypeMismatch = checkOf({
  field: "type",
  rule: "media_type_mismatch",
  isFalse: (claimed, real) => {
    if (claimed.type === "file" || claimed.type === real.type) return false;
    return claimed.type === "image" ? real.type === "audio" : real.type !== "video";
  },
});

function checkOf({ field, rule, isFalse }: Claim): Check {
  const message = `The run's file has another ${field}. Copy it from the artifact.`;
  return (visits, ledger) =>
    visits
      .filter(({ value }) => {
        if (!isMediaValue(value)) return false;
        const real = ledger.get(value.url);
        return real !== undefined && isFalse(value, real);
      })
      .map((visit) => ({ path: `${pointerOf(visit)}/${field}`, rule, message }));
}
