import type { JsonObject } from "@factgate/path";
import { getOwn } from "@factgate/path/internal";
import type { Contract } from "./contract.js";
import { compileDisplay } from "./display.js";
import { engineOf, type Facts } from "./facts.js";
import { perContract } from "./per-contract.js";
import type { RowCounts } from "./run-plan.js";
import { summarize } from "./summary.js";

/** All that a contract lets through from one reply, as plain JSON. */
export interface Projection<OwnFacts = Facts, Id = string | null> {
  /** The contract's name. */
  contract: string;
  /** The reply's schema id, if it had one. */
  schema: Id;
  /** For programs: rewording a label or a `render` never changes these. */
  facts: OwnFacts;
  /** For prompts and people: the facts under their labels, rendered. */
  display: JsonObject;
  summary: string | null;
}

/** A projection whatever the type of its facts. */
export type AnyProjection = Projection<Pick<Facts, "_compact">, unknown>;

/** The schema id that a reply carries in its own `schema` string. */
export function schemaIdOf(data: unknown): string | null {
  const id = getOwn(data, "schema");
  return typeof id === "string" ? id : null;
}

const displayOf = perContract((contract) => compileDisplay(contract, "label"));

/** Applies a contract to a reply, whatever the reply's schema id. */
export function project(contract: Contract, data: unknown): Projection {
  const rowCounts: RowCounts = [];
  const facts = engineOf(contract)(data, rowCounts);
  return {
    contract: contract.name,
    schema: schemaIdOf(data),
    facts,
    display: displayOf(contract)(facts, rowCounts),
    summary: summarize(contract, data, facts, rowCounts),
  };
}
