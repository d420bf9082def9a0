import { type Violation, withDigitsAsText, withNearestNumbers } from "@factgate/path/internal";
import type { ArgumentRule } from "@factgate/projection";
import { type Candidates, hasContract, meetsMatchArguments } from "@factgate/projection/internal";
import type { Handle } from "../handles/handle.js";
import type { Memory } from "../memory.js";
import type { Doubt } from "../policy/ask.js";
import { misspeltIn } from "../policy/misspelt.js";
import { DENIED } from "../policy/review.js";
import { ruleHolds } from "../policy/rule-holds.js";
import type { ToolRule } from "../policy/tool-rules.js";
import { type Placement, putBack } from "../put-back/put-back.js";
import { type Destination, judgeHandle } from "./judge-handle.js";
import { type Survey, surveyArguments } from "./survey.js";
import { ungroundedIn } from "./ungrounded.js";

/** A call that a model asks for, and what is known of its tool. */
export interface AskedCall {
  readonly id: string;
  readonly server: string;
  readonly arguments: unknown;
  readonly candidates: Candidates;
  /** It is trusted unless the policy has conditions for that. */
  readonly isTrustedByDefault: boolean;
  /** The names of the arguments that the tool declares, where those are known. */
  readonly declared: readonly string[] | undefined;
}

export interface Verdict {
  /** Nobody can overrule these. */
  readonly violations: Violation[];
  readonly doubts: Doubt[];
  /** The arguments with handles put back. Only a call without violations or doubts may be given them. */
  readonly resolved: unknown;
  /** The handles that were put back. */
  readonly handles: readonly Handle[];
}

const UNKNOWN =
  "This is no handle of this conversation. Call the tool that gave it again, and copy the new one exactly.";
const IN_KEY = "A handle cannot be part of a key.";
const UNLISTED = "A call that uses a handle may not have this argument. Leave it out.";

/** Holds a call to the policy, and to its contract's `arguments` or the rules for tools without one. */
export function judgeCall(call: AskedCall, memory: Memory): Verdict {
  const { handles: table, history, settings } = memory;
  const { id, server, declared, arguments: given } = call;
  const rules = rulesFor(call);
  const survey = surveyArguments(given, rules, table);
  const put =
    survey.uses.length > 0 ? putBack(given, { table, tool: id, server, declared }) : undefined;
  const resolved = put ? put.arguments : given;
  const handles = survey.uses.flatMap(({ handle }) => handle ?? []);

  const fitting = settings.toolRules.filter(({ fits }) => fits(id));
  const holding = fitting.filter((rule) => ruleHolds(rule, withNearestNumbers(resolved)));
  if (holding.some(({ word }) => word === "deny")) {
    return {
      violations: [{ path: "#", rule: "denied", message: DENIED }],
      doubts: [],
      resolved,
      handles,
    };
  }
  const trusts = ({ word }: ToolRule): boolean => word === "trust";
  const isTrusted = holding.some(trusts) || (call.isTrustedByDefault && !fitting.some(trusts));
  const to = { id, server, isTrusted, hasContract: hasContract(call.candidates) };
  const ofHandles = judgeHandles(survey, put?.placements ?? [], to, memory);
  const violations = distinct([
    ...ofHandles.violations,
    ...(put?.violations ?? []),
    ...misspeltArguments(given, rules),
    ...ungroundedIn(withDigitsAsText(given), rules, table, history.index),
  ]);
  const asked = holding.filter(({ word }) => word === "ask").map(doubtOf);
  return { violations, doubts: [...asked, ...ofHandles.doubts], resolved, handles };
}

/** Which variant takes over may depend on the reply, so the rules of each that could are held to. */
function rulesFor({ candidates: { own, variants }, arguments: given }: AskedCall): ArgumentRule[] {
  const possible = variants.filter((variant) =>
    meetsMatchArguments(variant, withDigitsAsText(given ?? {})),
  );
  return [own, ...possible].flatMap((contract) => contract?.arguments ?? []);
}

function judgeHandles(
  { uses, unlisted }: Survey,
  placements: readonly Placement[],
  to: Destination,
  { handles: table }: Memory,
): Pick<Verdict, "violations" | "doubts"> {
  const violations = uses.flatMap(({ pointer: path, handle, isInKey }): Violation[] => {
    if (!handle) return [{ path, rule: "unknown_handle", message: UNKNOWN }];
    return isInKey ? [{ path, rule: "handle_not_allowed", message: IN_KEY }] : [];
  });
  const rulesAt = new Map(uses.map(({ pointer, rules }) => [pointer, rules]));
  const leaves = placements.map((one) =>
    judgeHandle(one, rulesAt.get(one.pointer) ?? [], to, table),
  );
  const doubts: Doubt[] = [];
  for (const leave of leaves) {
    if (typeof leave === "string") continue;
    if ("refusal" in leave) violations.push(leave.refusal);
    else doubts.push(leave.doubt);
  }
  if (!to.hasContract || !leaves.includes("allowed")) return { violations, doubts };
  const refused = new Set(violations.map(({ path }) => path));
  const others = unlisted
    .filter((path) => !refused.has(path))
    .map((path) => ({ path, rule: "unlisted_argument", message: UNLISTED }));
  return { violations: [...violations, ...others], doubts };
}

/** A tool may well take `order_id` for `orderId`, and the rule would not have seen it. */
function misspeltArguments(given: unknown, rules: readonly ArgumentRule[]): Violation[] {
  const paths = rules.map(({ path }) => path);
  return paths.flatMap((path) => {
    const slip = misspeltIn(given, path);
    if (!slip || paths.includes(path.replace(slip.written, () => slip.real))) return [];
    const message = `The contract has a rule for ${path}, which this call spells in another way. If the tool needs that spelling, the user must mend the contract.`;
    return [{ path: "#", rule: "misspelt_rule", message }];
  });
}

function doubtOf({ pattern }: ToolRule): Doubt {
  const message = `This call needs a human's approval, and nobody could be asked. Only the user can allow it, by changing \`ask\` for \`${pattern}\` under \`tools\` in the policy.`;
  return {
    reason: `The policy for ${pattern} asks for approval.`,
    violation: { path: "#", rule: "not_approved", message },
  };
}

export function distinct(violations: readonly Violation[]): Violation[] {
  return [...new Map(violations.map((one) => [`${one.rule} ${one.path}`, one])).values()];
}
