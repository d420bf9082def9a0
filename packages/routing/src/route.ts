import { compareNames } from "@factgate/okf/internal";
import { compileConditions } from "@factgate/path";
import type { Projection } from "@factgate/projection";
import { covers } from "@factgate/projection/internal";
import { namesSchema, type Rule } from "./rule.js";

export interface RouteInput {
  /** Only replies that a contract covered can drive a route. */
  readonly matched: readonly Pick<Projection<object>, "schema" | "facts">[];
  /** What the user said. */
  readonly text?: string;
  /** Left out, every alias is allowed. Empty, none is. */
  readonly allowedAliases?: readonly string[];
}

export type Reason =
  "alias_not_allowed" | "no_projection" | "condition_failed" | "text_failed" | "matched";

/** Why one rule did or did not fire. The message holds nothing from a reply or the user's text. */
export interface TraceEntry {
  name: string;
  route: string;
  reason: Reason;
  message: string;
}

export interface Decision {
  route: string | null;
  rule: string | null;
  /** Every rule, by priority and then by name. The first that matched won. */
  trace: TraceEntry[];
}

type Verdict = Pick<TraceEntry, "reason" | "message">;

/**
 * Chooses the rule with the highest priority that holds.
 *
 * @example
 * const rules = [{ name: "refunds", route: "billing", priority: 0, schemaPrefixes: [], when: [], text: ["refund"] }];
 * route(rules, { matched: [], text: "I want a refund" }).route; // "billing"
 */
export function route(rules: readonly Rule[], input: RouteInput): Decision {
  const text = fold(input.text ?? "");
  const trace = rules
    .toSorted((a, b) => b.priority - a.priority || compareNames(a.name, b.name))
    .map((rule) => ({ name: rule.name, route: rule.route, ...judge(rule, input, text) }));
  const winner = trace.find(({ reason }) => reason === "matched");
  return { route: winner?.route ?? null, rule: winner?.name ?? null, trace };
}

function judge(rule: Rule, { matched, allowedAliases }: RouteInput, text: string): Verdict {
  if (allowedAliases && !allowedAliases.includes(rule.route)) {
    return { reason: "alias_not_allowed", message: `${rule.route} is not an allowed alias.` };
  }
  const fault = namesSchema(rule) ? judgeFacts(rule, matched) : undefined;
  if (fault) return fault;
  if (rule.text.length > 0 && !rule.text.some((word) => text.includes(fold(word)))) {
    return { reason: "text_failed", message: "The text has none of this rule's words." };
  }
  return { reason: "matched", message: "All that this rule asks for holds." };
}

function judgeFacts(rule: Rule, matched: RouteInput["matched"]): Verdict | undefined {
  const candidates = matched.filter(({ schema }) => covers(rule, schema));
  if (candidates.length === 0) {
    return { reason: "no_projection", message: "No matched reply has this rule's schema." };
  }
  const tests = rule.when.map((one) => ({ path: one.path, holds: compileConditions([one]) }));
  const nearest = candidates
    .map(({ facts }) => tests.filter(({ holds }) => !holds(facts)))
    .reduce((fewest, failed) => (failed.length < fewest.length ? failed : fewest));
  if (nearest.length === 0) return undefined;
  const paths = nearest.map(({ path }) => path).join(" and ");
  return { reason: "condition_failed", message: `The test on ${paths} does not hold.` };
}

/** Upper case comes last because it makes one letter of σ and ς, and of ß and ss. */
function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase().toUpperCase().normalize("NFKC");
}
