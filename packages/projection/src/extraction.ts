import type { Entry } from "./entry.js";
import type { Findings } from "./findings.js";

/** What the engine takes from a reply. Once it is concealed, facts, display and summary are made from it. */
export interface Extraction {
  readonly entries: readonly Entry[];
  readonly findings: Findings;
}
