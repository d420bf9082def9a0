import type {
  Contract,
  ContractSource,
  ProjectAllOptions,
  ProjectionOf,
  ProjectionResult,
  UnmatchedMode,
} from "@factgate/projection";
import { type Choice, chooseAll, toUnmatched, withCaveats } from "@factgate/projection/internal";
import { choosableOfPart, outerValueOf, type Part } from "./part.js";
import { projectPart } from "./project-part.js";
import { type KeyOption, looksSigned, type Outcome, verifiedOutcome } from "./signature.js";
import { unwrap } from "./unwrap.js";

export interface ProjectRepliesOptions extends ProjectAllOptions, KeyOption {}

const NO_CHOICE: Choice = { id: null, contract: undefined };

/**
 * `projectAll` for replies in any envelope: JSON text, A2A or an MCP client's result. A reply that
 * is itself a list is one reply.
 *
 * @example
 * const { matched } = await projectReplies(contracts, [toolResult], { schema: "crm.get" });
 */
export function projectReplies(
  source: ContractSource | Contract,
  replies: readonly unknown[],
  options?: ProjectRepliesOptions,
): Promise<ProjectionResult>;
export function projectReplies<FactsBySchema extends object>(
  source: ContractSource | Contract,
  replies: readonly unknown[],
  options?: ProjectRepliesOptions,
): Promise<ProjectionResult<ProjectionOf<FactsBySchema>>>;
export async function projectReplies(
  source: ContractSource | Contract,
  replies: readonly unknown[],
  options: ProjectRepliesOptions = {},
): Promise<ProjectionResult<unknown>> {
  const unwrapped = replies.map(unwrap);
  const parts = unwrapped.flatMap((reply) => reply.parts);
  const earlier = await earlierOutcomes(parts, options);
  const fresh = await projectParts(
    source,
    parts.filter((part) => !earlier.has(part)),
    options,
  );

  const result: ProjectionResult = { matched: [], unmatched: [] };
  for (const part of parts) {
    const outcome = earlier.get(part) ?? fresh.get(part);
    if (outcome && "facts" in outcome) result.matched.push(outcome);
    else if (outcome) result.unmatched.push(outcome);
  }
  return withCaveats(
    result,
    unwrapped.flatMap(({ caveats }) => caveats),
  );
}

/** Chooses a contract for each part, and applies it. */
export async function projectParts(
  source: ContractSource | Contract,
  parts: readonly Part[],
  { unmatched = "fallback", ...options }: ProjectAllOptions,
): Promise<Map<Part, Outcome>> {
  const choices = await chooseAll(source, parts.map(choosableOfPart), options);
  return new Map(
    parts.map((part, at) => [part, outcomeOf(part, choices[at] ?? NO_CHOICE, unmatched)]),
  );
}

/** The parts that the A2A interceptor has projected already. */
export async function earlierOutcomes(parts: readonly Part[], options: KeyOption) {
  const outcomes = new Map<Part, Outcome>();
  for (const part of parts.filter((one) => looksSigned(outerValueOf(one)))) {
    const outcome = await verifiedOutcome(outerValueOf(part), options);
    if (outcome) outcomes.set(part, withCaveats(outcome, part.caveats));
  }
  return outcomes;
}

export function outcomeOf(part: Part, choice: Choice, mode: UnmatchedMode): Outcome {
  const { id, contract } = choice;
  if (contract) return { ...projectPart(contract, part).projection, schema: id };
  const caveats = [...part.caveats, ...(part.readings[0].caveats ?? [])];
  return withCaveats(toUnmatched(choice, outerValueOf(part), mode), caveats);
}
