import type { JsonValue } from "@factgate/path";
import { Findings } from "./findings.js";
import { OuterReads } from "./outer-reads.js";

/** The state of the engine while it works on one reply. */
export interface Pass {
  readonly findings: Findings;
  readonly outerValues: OuterReads<unknown>;
  readonly outerFacts: OuterReads<JsonValue | undefined>;
}

export function startPass(rootPaths?: ReadonlySet<string>): Pass {
  return {
    findings: new Findings(rootPaths),
    outerValues: new OuterReads(),
    outerFacts: new OuterReads(),
  };
}
