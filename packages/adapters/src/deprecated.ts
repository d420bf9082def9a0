import * as internal from "@factgate/conversation/internal";
import type { Contract } from "@factgate/projection";

/** @deprecated Meant only for factgate's own packages. */
export const dataOf = internal.dataOf;
/** @deprecated Meant only for factgate's own packages. */
export const draftSamples = internal.draftSamples;
/** @deprecated Meant only for factgate's own packages. */
export function previewSample(contract: Contract, reply: unknown): unknown {
  const part = internal.previewPart(contract, reply);
  return part && internal.sampleIn(contract, part);
}
