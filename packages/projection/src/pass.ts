import type { JsonValue } from "@factgate/path";
import type { Concealer } from "./concealer.js";
import { Findings } from "./findings.js";
import { OuterReads } from "./outer-reads.js";

/** The state of the engine while it works on one reply. */
export interface Pass {
  readonly findings: Findings;
  readonly outerValues: OuterReads<unknown>;
  readonly outerFacts: OuterReads<{ value: JsonValue | undefined; weight: number }>;
}

export function startPass(concealer?: Concealer, rootPaths?: ReadonlySet<string>): Pass {
  return {
    findings: new Findings(rootPaths, concealer),
    outerValues: new OuterReads(),
    outerFacts: new OuterReads(),
  };
}
