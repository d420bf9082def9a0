import type { JsonValue } from "@factgate/path";
import type { Tables } from "./cells/tables.js";
import { Findings } from "./findings.js";
import { OuterReads } from "./outer-reads.js";

/** The state of the engine while it works on one reply. */
export interface Pass {
  readonly findings: Findings;
  readonly tables: Tables;
  readonly outerValues: OuterReads<unknown>;
  readonly outerFacts: OuterReads<JsonValue | undefined>;
}

export function startPass(rootPaths?: ReadonlySet<string>, tables: Tables = new Map()): Pass {
  return {
    findings: new Findings(rootPaths),
    tables,
    outerValues: new OuterReads(),
    outerFacts: new OuterReads(),
  };
}

/** For a second look at the same reply, whose findings are not reported. */
export function sidePass({ tables }: Pass): Pass {
  return startPass(undefined, tables);
}
