import { type Concealer, marksFor } from "@factgate/compact/internal";
import type { JsonObject } from "@factgate/path";
import { type Caveat, withCaveats } from "./caveat.js";
import { conceal, exposedBy } from "./conceal-entries.js";
import type { Contract } from "./contract.js";
import { withoutCursors } from "./cursors.js";
import type { Drift } from "./drift.js";
import { displayOf, keepOf } from "./entry.js";
import { extract } from "./extract.js";
import type { Extraction } from "./extraction.js";
import { type Facts, reportedFacts } from "./facts.js";
import { planOf } from "./plan.js";
import { schemaIdOf } from "./schema-id.js";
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
  /** Present only if the reply does not have the shape that the contract expects. */
  drift?: Drift[];
  /** Present only if something was cut or left out. */
  caveats?: Caveat[];
}

/** A projection whatever the type of its facts. */
export type AnyProjection = Projection<Pick<Facts, "_compact">, unknown>;

/**
 * Applies a contract to a reply, whatever the reply's schema id.
 *
 * @example
 * const order = defineContract({ include: [{ source: "id", label: "Order" }] });
 * const { facts, display } = project(order, { id: 7, email: "ada@example.com" });
 * // facts is { id: 7 }, and display is { Order: 7 }
 */
export function project<Own extends JsonObject>(
  contract: Contract<Own>,
  data: unknown,
): Projection<Facts<Own>>;
export function project(contract: Contract, data: unknown): Projection {
  const taken = extract(planOf(contract), data);
  const marks = marksFor(exposedBy(taken, false));
  return projectionOf(contract, conceal(taken, marks), schemaIdOf(data), marks);
}

/** `taken` has been through `concealer` already. */
export function projectionOf(
  contract: Contract,
  taken: Extraction,
  schema: string | null,
  concealer: Concealer,
): Projection {
  const { drift } = taken.findings;
  const isUnread = drift.some(({ code, path }) => code === "not_parsed" && path === "$");
  const shown = shownOf(contract, taken, concealer);
  const projection: Projection = {
    contract: contract.name,
    schema,
    facts: reportedFacts(taken),
    display: displayOf(shown.entries),
    summary: isUnread ? null : summarize(contract, shown, concealer),
  };
  if (drift.length > 0) projection.drift = drift;
  if (taken.findings.hasCuts) projection.caveats = cutsOf(taken);
  const others = taken.findings.notes.map((code): Caveat => ({ code }));
  if (taken.findings.hasHidden) others.push({ code: "hidden" });
  return withCaveats(projection, others);
}

/** What a model is shown of the facts. Only a conversation, which loses nothing, can give `more`. */
export function shownOf(contract: Contract, taken: Extraction, concealer: Concealer): Extraction {
  return contract.more && !concealer.losesValues ? taken : withoutCursors(taken);
}

function cutsOf({ entries, findings }: Extraction): Caveat[] {
  const lists = entries.flatMap((entry): Caveat[] => {
    const { plan, total } = entry;
    if (findings.totalAt(plan.reportAt) === undefined) return [];
    const code = entry.kind === "list" ? "max_items" : "max_list_items";
    if (total === undefined) return [{ code }];
    const keep = keepOf(entry);
    return [{ code, label: plan.label, total, ...(keep !== "first" && { keep }) }];
  });
  return [...lists, ...findings.limits.map((code) => ({ code }))];
}
